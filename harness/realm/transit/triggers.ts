import { TRIGGER_SLACK_YARDS, yardsOutside } from '../../../src/atlas/area-triggers.ts';
import { holds } from '../characters/conditions.ts';
import { destinationOf, turnsAway } from '../instances/portals.ts';
import { teleport } from '../movement/orders.ts';
import type { Rules } from '../rules.ts';

export const triggers: Rules = {
  requests: {
    CMSG_AREATRIGGER(player, { trigger: id }) {
      const trigger = player.world.atlas.find('areaTriggers', id);
      // It may have been sent before a spline or a teleport was seen, or come from an atlas that is out of date.
      if (!trigger || player.flight || player.mover?.ride || player.destination) return;
      if (trigger.map !== player.map || yardsOutside(trigger, player) > TRIGGER_SLACK_YARDS) {
        player.violate('far_from_trigger');
        return;
      }
      player.world.events.emit('triggered', player, trigger);
      if (!trigger.teleport || trigger.tavern) return;
      const { condition, ...pose } = trigger.teleport;
      const to = destinationOf(player, pose);
      if (!to || !holds(player, condition) || turnsAway(player, to.map)) {
        player.record({ kind: 'portalRefused', trigger: id });
        return;
      }
      player.record({ kind: 'tookPortal', trigger: id });
      teleport(player, to);
    },
  },
};
