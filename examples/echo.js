import { createSystem } from 'botsys';

// One bot whispers, and another of its team says it back.
const system = await createSystem({ bots: 3, activity: 'idle', talk: 'off', speed: 50 });
const [alda, , echo] = system.bots;
for (const bot of system.bots) await bot.until(({ view }) => view.inWorld);

echo.onChat(({ from, text, channel }) => {
  if (from && channel === 'whisper') echo.say(text, { to: from });
});
const answer = new Promise((resolve) => alda.onChat(({ from, text }) => resolve(`${from}: ${text}`)));
alda.say('Anybody there?', { to: echo.name });
console.log(await answer);
await system.stop();
