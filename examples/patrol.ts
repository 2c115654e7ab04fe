import { because, defineActivity, distance, isAvoided, relocate, spotOf, z } from 'botsys';

const point = z.strictObject({ x: z.number(), y: z.number(), z: z.number() });

export const patrol = defineActivity({
  id: 'patrol',
  description: 'Walks from post to post.',
  parameters: z.strictObject({ posts: z.array(point).min(2), rounds: z.int().min(1).default(1) }),
  objectives: { relocate },
  notes: () => ({ passed: 0 }),
  next(bot, { posts, rounds }, notes) {
    const post = () => posts[notes.passed % posts.length];
    if (distance(bot.view.self, post()) < 4 || isAvoided(bot, 'relocate', spotOf(post()))) notes.passed++;
    if (notes.passed >= rounds * posts.length) return { finished: 'it has been round' };
    return because('it is the next post', { type: 'relocate', subject: spotOf(post()), place: post() });
  },
});
