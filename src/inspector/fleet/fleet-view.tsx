import type { VNode } from 'preact';
import { linkToBot } from '../route.ts';
import { useTopic } from '../use-topic.ts';

export function FleetView(): VNode {
  const rows = Object.values(useTopic('rows', {}).state.value ?? {});
  return (
    <ul class="panel">
      {rows.map(({ name, activity, objective, zone }) => (
        <li key={name}>
          <a href={linkToBot(name)}>{name}</a> {activity} {objective} {zone}
        </li>
      ))}
    </ul>
  );
}
