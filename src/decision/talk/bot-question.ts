const MACHINE =
  '(?:(?:ro|chat|player ?)?b[o0]t+[sz]?|bto|botters?|a ?i|npcs?|llms?|machines?|programs?|computers?|scripts?|scripted|automated|artificial|(?:chat ?)?gpt|language model|fake)';
const PERSON = '(?:humans?|real|persons?|people|players?|actual \\w+|alive|legit)';
const FILLER =
  '(?:(?:a|an|the|all|both|just|only|really|real|actually|even|also|too|not|no|some|kind|sort|of|one|those|these|another|guys|lot|two|definitely|obviously|clearly|totally|probably|like|be|being|damn|stupid|dumb|bloody|fucking|f\\w*in|actual|controlled|played|run|by|using|running|live|living) ){0,6}';
const YOU_ARE =
  '(?:(?:are|r|arent|aint|were) (?:you|u|ya|yall|ye|these|those|they)|(?:you|u|yall|these|those|they)(?: \\w+)? (?:are|r|must be|sound|seem|look|act|talk)|you|u|yuo|yu|areyou|youre|your|ur|ru|theyre|(?:is|isnt) (?:this|that|it|he|she|there|any(?:one|body)(?: here)?|every(?:one|body)(?: here)?)(?: (?:guy|char|character|toon))?|(?:this|that|it|he|she)(?: guy)? is|thats|hes|shes|(?:talk|speak|chatt)\\w* (?:to|with))';

/** The words for a machine or a person, in the other languages that the game is most played in. */
const FOREIGN =
  '(?:^| )(?:roboter|robô|mensch|humain|human[oa]|umano|persona real|vraie? (?:personne|joueur)|(?:ро)?бот(?:ы|ом)?|человек|живой)(?: |$)|机器|機器|脚本|真人|人类|봇|사람이|ボット';
/** One that is looked for is somebody else. */
const SOUGHT_NPC = /\b(?:wheres?|is there|find) (?:(?:is|are|the|that|this|an?|any) )*npcs?\b/g;

const ASKS = new RegExp(
  [
    `\\b${YOU_ARE} ${FILLER}(?:${MACHINE}|botting)\\b`,
    // "Are you real" asks it, and "you are a real help" does not.
    `\\b${YOU_ARE} ${FILLER}${PERSON}(?: (?:or|being|there|here|playing|behind|right|then|too|at all|lol|btw|mate|dude|bro|man|m8|irl|rn|tho|though|and|are|r)\\b.*)?$`,
    `^(?:(?:is|are|hey|hi|hello|so|lol|any) )*${FILLER}(?:${MACHINE}|botting|humans?|real (?:persons?|people|players?|humans?))(?: (?:here|around|right|then|much|lol|or .*))?$`,
    `\\b(?:${PERSON} or ${FILLER}${MACHINE}|${MACHINE} or ${FILLER}(?:${PERSON}|not))\\b`,
    '\\b(?:(?:some|any)(?:one|body)|human|person) (?:\\w+ )?(?:behind|at|controlling|playing) (?:you|this|that|the (?:keyboard|screen))\\b',
    '\\bwho (?:is )?(?:controls|controlling|plays|playing|programmed|runs) (?:you|u|this)\\b',
    `\\b(?:if|whether|that) (?:you|u) (?:are|r) ${FILLER}${PERSON}\\b`,
    '^what (?:are|r) (?:you|u)(?: really| exactly)?$',
    '\\b(?:du ein|eres un|es un|sei un|(?:voce|você|vc) [eé](?: um)?) (?:ro)?bot\\b|(?:^| )ты (?:ро)?бот|你是(?:机器|機器|真人)',
  ].join('|'),
);

/** Lower-case words with one space between them, and no link or punctuation. */
export const plainWords = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\|c\w{8}\|h[^|]*\|h[^|]*\|h\|r|['’\p{Cf}]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Whether a line asks, or says, that the one who is spoken to is a bot or a human. It errs towards yes. */
export const asksIfBot = (words: string): boolean => ASKS.test(words.replace(SOUGHT_NPC, ''));

const HINTS = new RegExp(
  `\\b${YOU_ARE} ${FILLER}(?:afk|girl|guy|boy|dude|woman|man)\\b|\\b(?:botting|bot)$|^(?:real|player|afk)$|${FOREIGN}`,
);

/** Players say these to each other too, so they put the question only when said to the bot. */
export const hintsAtBot = (words: string): boolean => !words.includes('i am a bot') && HINTS.test(words);

const DENIES = new RegExp(
  [
    `\\b(?:not|no|never|aint|isnt|arent|nor) ${FILLER}${MACHINE}\\b`,
    `\\b(?:i am|im|we are|were|it is|its|this is|as) ${FILLER}(?:${PERSON}|flesh)\\b`,
    '\\b(?:real|actual|live|living) (?:person|player|human|people|guy|girl|man|woman)\\b',
    '\\b(?:flesh and blood|my keyboard|human being|100 human|(?:human|person) here)\\b',
  ].join('|'),
);

/** It errs towards yes: a character of the human race has to find other words for that. */
export const claimsToBeHuman = (text: string): boolean => DENIES.test(plainWords(text));

const MENTIONS = new RegExp(`\\b${MACHINE}\\b|${FOREIGN}`);

/** A denial can be worded in any way, but seldom without one of these words on one side or the other. */
export const mentionsMachines = (text: string): boolean => MENTIONS.test(plainWords(text));
