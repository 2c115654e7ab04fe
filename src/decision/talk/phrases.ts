import type { Tone } from '../persona/persona.ts';

/** `any` suits every tone, and has the short ones. A word in braces is filled in. */
export type Phrasing = { any: string[] } & Partial<Record<Tone, string[]>>;

export const PHRASES = {
  greeting: {
    any: ['Hello.', 'Hi, {name}.', 'Hey there.', 'Hello, {name}.'],
    warm: ['Hello, {name}! Good to have company out here.', 'Safe roads to you, {name}.'],
    dry: ['Ah, {name}. Another soul with nothing better to do.', 'Hello, {name}. Still in one piece, I see.'],
    gruff: ['Hm. {name}.', 'Watch your step out here, {name}.'],
    eager: ['Hi, {name}! What a day for it!', 'Oh, hello {name}! Off somewhere exciting, I hope!'],
    formal: ['Good day, {name}.', 'Well met, {name}. May your road be an easy one.'],
  },
  greetingAgain: {
    any: ['Hello again.', 'Hi again, {name}.'],
    warm: ['There you are again, {name}! It is good to see you.'],
    dry: ['We must stop meeting like this, {name}.'],
    gruff: ['You again, {name}.'],
    eager: ['{name}! We meet again!'],
    formal: ['Our paths cross once more, {name}.'],
  },
  greetingFriend: {
    any: ['Good to see you, {name}.', '{name}, my friend!'],
    warm: ['{name}! I was hoping to run into you.'],
    dry: ['Well, if it is not my favourite nuisance, {name}.'],
    gruff: ['{name}. Glad you are not dead.'],
    eager: ['{name}! Best thing that has happened all day!'],
    formal: ['A pleasure, as always, {name}.'],
  },
  farewell: {
    any: ['Take care.', 'So long, {name}.'],
    warm: ['Look after yourself, {name}.'],
    dry: ['Try to stay out of the graveyard, {name}.'],
    gruff: ['Off with you, then.'],
    eager: ['Until next time, {name}! Good hunting!'],
    formal: ['Fare well on your way, {name}.'],
  },
  thanks: {
    any: ['Much obliged.', 'Thanks, {name}.'],
    warm: ['That was kind of you, {name}.'],
    dry: ['I shall try to deserve that, {name}.'],
    gruff: ['That will come in handy.'],
    eager: ['Ooh, I feel better already! Thanks, {name}!'],
    formal: ['You have my gratitude, {name}.'],
  },
  welcome: {
    any: ['Any time.', 'No trouble.'],
    warm: ['Glad to be of use, {name}.'],
    dry: ['The bill is in the post.'],
    gruff: ['Think nothing of it.'],
    eager: ['Happy to, {name}!'],
    formal: ['The pleasure is mine, {name}.'],
  },
  congratulation: {
    any: ['Grats!', 'Well done, {name}.'],
    warm: ['Congratulations, {name}! You have earned it.'],
    dry: ['One step nearer to bigger things that bite, {name}.'],
    gruff: ['Not bad, {name}.'],
    eager: ['Yes! Go, {name}! On to the next one!'],
    formal: ['My congratulations, {name}.'],
  },
  askDoing: { any: ['What are you up to, {name}?', 'Where are you off to, {name}?'] },
  askNews: { any: ['Any news, {name}?', 'How goes it, {name}?'] },
  askQuests: { any: ['Any quests on, {name}?', 'Which quests have you got, {name}?'] },
  botQuestion: {
    any: ['I am a bot.', 'I am a bot: a program plays this character.'],
    warm: ['I am a bot, and glad of your company all the same.'],
    dry: ['I am a bot. It saves a fortune on snacks.'],
    gruff: ['I am a bot. Gets the job done.'],
    eager: ['I am a bot! A program plays this character, and loves it!'],
    formal: ['I am a bot, run by a program on this realm.'],
  },
  /** Before a line that shows it has not understood, since that may have been the question in other words. */
  admission: { any: ['I am a bot.'] },
  order: {
    any: ['I take orders only from my master or the leader of my group.'],
    warm: ['Sorry, {name}, I take orders only from my master or the leader of my group.'],
    gruff: ['No. Orders come from my master or the leader of my group.'],
  },
  begging: {
    any: ['Sorry, no.', 'I keep what I earn.'],
    warm: ['Sorry, {name}, I need what little I have.'],
    dry: ['I was about to ask you the same.'],
    gruff: ['Earn it, as I did.'],
    eager: ['Sorry! I am saving up!'],
    formal: ['I must decline, {name}.'],
  },
  parroting: {
    any: ['I would rather not.', 'I choose my own words.'],
    dry: ['A parrot would be cheaper.'],
    gruff: ['No.'],
  },
  other: {
    any: ['I did not catch that. Ask me the way, or about myself.'],
    warm: ['Sorry, {name}, that is beyond me. I can tell you the way, or about myself.'],
    gruff: ['No idea. I know the way to things, and little else.'],
  },
  puzzle: { any: ['I do not know that one. Whisper me help for a list.'] },
  unknown: {
    any: ['I do not know.', 'Sorry, I do not know.'],
    dry: ['I do not know, and I will not pretend to.'],
    gruff: ['I do not know. Ask elsewhere.'],
    formal: ['I regret that I do not know.'],
  },
  call: {
    any: ['LFG {dungeon}, level {level} {class}. Whisper me inv for a party of bots.'],
    eager: ['Level {level} {class} LFG {dungeon}! Whisper me inv, and I bring a party of bots!'],
    formal: ['A level {level} {class} seeks company for {dungeon}. Whisper me inv for a party of bots.'],
  },
  offer: { any: ['I can call a party of bots for {aim}. Whisper me yes if you want one.'] },
  /** What a wordy bot adds to a plain answer. */
  flourish: {
    any: [''],
    warm: ['Hope that helps.', 'Safe travels.'],
    dry: ['Thrilling, I know.', 'Make of that what you will.'],
    gruff: ['That is all.', 'Now you know.'],
    eager: ['Exciting, right!', 'Ask me anything!'],
    formal: ['I trust that serves.', 'At your service.'],
  },
} satisfies Record<string, Phrasing>;

export type Phrase = keyof typeof PHRASES;
