import { Counter, Gauge, type Registry } from 'prom-client';

/** One series, or one for each value of a label. */
type Reading = number | Record<string, number>;

/** Adds a metric that is kept elsewhere, and read at each scrape. Its name is given without the prefix. */
type Add = (name: string, help: string, read: () => Reading, label?: string) => void;

export function readingsIn(registry: Registry): { total: Add; gauge: Add } {
  const adding =
    (Metric: typeof Counter | typeof Gauge, suffix: string): Add =>
    (name, help, read, label) => {
      const metric: Counter | Gauge = new Metric({
        name: `botsys_${name}${suffix}`,
        help,
        labelNames: label ? [label] : [],
        registers: [registry],
        collect() {
          const reading = read();
          metric.reset();
          if (typeof reading === 'number') metric.inc(reading);
          else
            for (const [value, count] of Object.entries(reading))
              metric.inc({ [label as string]: value }, count);
        },
      });
    };
  return { total: adding(Counter, '_total'), gauge: adding(Gauge, '') };
}
