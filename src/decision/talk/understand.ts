import { asksIfBot, hintsAtBot } from './bot-question.ts';

const ANYBODY =
  '(?: (?:there|all|everyone|everybody|guys|folks|friend|friends|mate|again|to you|too|man|dude))*';
const YOU = '(?:you|u|ya)';
const ARE_YOU = `(?:are |r |re )?${YOU}`;
const HELLO =
  '(?:hi+|hey+|heya|hiya|hello+|hullo|hallo|hola|salut|o|yo|hail|howdy|greetings|well met|good (?:morning|day|evening)|morning|evening)';

/** The first that fits counts. A pleasantry must be the whole line, since "hi Bob" is for Bob. */
const TOPICS = {
  rebuff:
    /\b(?:stfu|gtfo|shut up|go away|leave me alone|(?:fuck|piss|bugger|f) (?:off|you|u)|stop (?:talking|spamming|whispering|buffing))\b/,
  begging:
    /\b(?:give|gimme|lend|loan|send|spare|borrow|donate|hand over|(?:can|may) i (?:have|get)|need some)\b.*\b(?:gold|money|silver|copper|coins?|cash|items?|stuff|gear|\d+ ?[gsc])\b|\b(?:gold|money|\d+ ?[gs]) (?:pls|plz|please)\b|\b(?:pls|plz|please) (?:gold|money|\d+ ?[gs])\b|\bspare change\b/,
  parroting:
    /^(?:(?:please|pls|plz|now|(?:can|could|will) (?:you|u)) )*(?:repeat|say|type|echo|write|yell)\b/,
  advice:
    /\b(?:wheres?|what|which)\b.*\b(?:(?:should|can|do|to) (?:i |we )?(?:level|lvl|grind|quest|hunt|farm)|(?:should|can) (?:i|we) go|(?:for|at|suits) (?:my |a )?(?:level|lvl)|good (?:place|spot|zone))\b/,
  whereabouts: new RegExp(
    `\\bwhere (?:${ARE_YOU}|are we|am i)(?: at| now)?$|\\bwh(?:at|ich) (?:zone|place) is this`,
  ),
  doing: new RegExp(
    `\\b(?:wh?at|whatcha|where) (?:${ARE_YOU} )?(?:doing|doin|up to|going|headed|heading|off to|hunting|killing)\\b|\\bwhy ${ARE_YOU} (?:out )?here\\b|^(?:wyd|sup|whats up|wassup|why)$`,
  ),
  where:
    /\b(?:wh?ere (?:is|are|can i|do i|would i|to find|the)|wheres|which way|how (?:do|can) i (?:get to|find)|how far|(?:is there|know of) an?|directions? to|know where)\b|^(?:where|nearest|closest) \w|^(?:inn|mailbox|vendor|flight ?master|\w+ trainer)$/,
  quests: new RegExp(`\\b(?:what|which|any) quests?\\b|\\b${YOU} (?:on|doing) (?:a |any )?quests?\\b`),
  level: new RegExp(
    `\\b(?:wh?at|wut|which|wh?ats) (?:is )?(?:your |ur )?(?:level|lvl)(?: ${ARE_YOU}\\b|$)|^(?:your |ur )?(?:level|lvl)$`,
  ),
  self: new RegExp(
    `\\b(?:wh?at|wut|which|wh?ats) (?:is )?(?:your |ur )?(?:class|spec|race|role|name)(?: ${ARE_YOU}\\b| do ${YOU}\\b|$)|\\bwho ${ARE_YOU}\\b|\\babout yourself\\b|^(?:class|spec)$`,
  ),
  acquaintance: /\b(?:remember|know) me\b|\bhave we met\b|\bwho are your friends\b/,
  news: new RegExp(
    `\\bhow ${ARE_YOU}(?: (?:doing?|been|today|feeling))*${ANYBODY}$|^${ARE_YOU} (?:ok|okay|alright)$|\\bhow(?:s| is| goes) (?:it|life|things)\\b|\\b(?:any news|whats new)\\b`,
  ),
  seekingGroup:
    /\b(?:lf\d?[gm]|lf|looking for (?:a |\d )?(?:group|party|more|tank|healer|dps))\b|\b(?:want to|wanna|anyone (?:up )?for a) (?:group|party)\b/,
  assent:
    /^(?:y|yes|yeah|yep|ok|okay|sure|inv|invite|me|im in|count me in|ill (?:come|join|go))(?: (?:me|please|pls|plz|thanks))*$/,
  ding: /^ding+(?: \d+)?$/,
  thanks: new RegExp(`^(?:thanks|thank ${YOU}|thx|ty|tyvm|cheers)(?: (?:a lot|so much|for .*))?${ANYBODY}$`),
  farewell: new RegExp(`^(?:bye+|goodbye|farewell|cya|see ${YOU}|good night|gn)${ANYBODY}$`),
  greeting: new RegExp(`^(?:${HELLO}|${ARE_YOU} there)${ANYBODY}$`),
  aside: /^(?:lol+|lmao|rofl|(?:ha|he)+h?|xd|k+|n|nvm|np|gz|gg|brb|hm+|oh|oops|mt|cool|nice)$/,
} satisfies Record<string, RegExp>;

export type Topic = keyof typeof TOPICS | 'botQuestion' | 'order' | 'other';

/** What a line is about. It is given as `plainWords`, without the name of the bot that it is for. */
export function topicOf(words: string, isToIt = true): Topic {
  if (asksIfBot(words)) return 'botQuestion';
  const topics = Object.keys(TOPICS) as (keyof typeof TOPICS)[];
  return (
    topics.find((topic) => TOPICS[topic].test(words)) ??
    (isToIt && hintsAtBot(words) ? 'botQuestion' : 'other')
  );
}
