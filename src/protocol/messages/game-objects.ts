import { family, message } from '../codec/message.ts';
import { guid, text, u32 } from '../codec/primitives.ts';

export const clientGameObjects = {
  CMSG_GAMEOBJ_USE: message(177, { guid }),
  CMSG_PAGE_TEXT_QUERY: message(90, { page: u32 }),
};

export const serverGameObjects = {
  ...family(
    {
      SMSG_GAMEOBJECT_PAGETEXT: 479,
      SMSG_GAMEOBJECT_SPAWN_ANIM: 532,
      SMSG_GAMEOBJECT_DESPAWN_ANIM: 533,
      SMSG_GAMEOBJECT_RESET_STATE: 679,
    },
    { guid },
  ),
  /** A bobber's splash is one. */
  SMSG_GAMEOBJECT_CUSTOM_ANIM: message(179, { guid, animation: u32 }),
  SMSG_PAGE_TEXT_QUERY_RESPONSE: message(91, { page: u32, text, nextPage: u32 }),
  ...family({ SMSG_FISH_NOT_HOOKED: 456, SMSG_FISH_ESCAPED: 457 }, {}),
};
