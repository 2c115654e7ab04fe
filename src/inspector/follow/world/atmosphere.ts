import {
  BackSide,
  Color,
  ColorManagement,
  Mesh,
  ShaderMaterial,
  SphereGeometry,
  Vector2,
  Vector3,
} from 'three';
import type { Cutaway } from './cutaway.ts';

// Colours are picked, mixed and lit as they are written.
ColorManagement.enabled = false;

/** How far the world is drawn. */
export const SIGHT_YARDS = 210;

const WEATHERS = {
  day: {
    zenith: 0x6aa9e8,
    fog: 0xd8e8f2,
    skyLight: 0xb0b6c0,
    bounce: 0x7d766b,
    sun: 0x7c6c48,
    lamp: 0x000000,
  },
  dusk: {
    zenith: 0x0e1736,
    fog: 0x4a5a88,
    skyLight: 0x58709e,
    bounce: 0x3a3e58,
    sun: 0x5c462e,
    lamp: 0x584a26,
  },
  paleCave: {
    zenith: 0x3a4256,
    fog: 0x3a4256,
    skyLight: 0x9ca6c4,
    bounce: 0x3c4258,
    sun: 0x34343a,
    lamp: 0x54401c,
  },
  darkCave: {
    zenith: 0x0b0f18,
    fog: 0x0b0f18,
    skyLight: 0x4c5c8c,
    bounce: 0x181c34,
    sun: 0x222a3c,
    lamp: 0x785628,
  },
};
type Light = keyof typeof WEATHERS.day;

const OUTDOOR_FOG = new Vector2(45, SIGHT_YARDS);
const CAVE_FOG = new Vector2(30, 120);

/** Shared by every material of one view. Points in shaders are measured from the camera, to keep their precision. */
export const createAtmosphere = () => ({
  zenith: { value: new Color() },
  fog: { value: new Color() },
  skyLight: { value: new Color() },
  bounce: { value: new Color() },
  sun: { value: new Color() },
  lamp: { value: new Color() },
  fogYards: { value: new Vector2() },
  gloom: { value: 0 },
  feet: { value: new Vector3() },
  ahead: { value: new Vector2() },
  headroom: { value: 0 },
  modelsCut: { value: 0 },
  terrainCut: { value: 0 },
});
export type Atmosphere = ReturnType<typeof createAtmosphere>;

/** `gloom` goes from 0, under the sky, to 1, deep inside. */
export function setWeather(atmosphere: Atmosphere, isDark: boolean, gloom: number): void {
  const [open, cave] = isDark ? [WEATHERS.dusk, WEATHERS.darkCave] : [WEATHERS.day, WEATHERS.paleCave];
  for (const light of Object.keys(open) as Light[])
    atmosphere[light].value.set(open[light]).lerp(new Color(cave[light]), gloom);
  atmosphere.fogYards.value.lerpVectors(OUTDOOR_FOG, CAVE_FOG, gloom);
  atmosphere.gloom.value = gloom;
}

export function setCutaway(atmosphere: Atmosphere, cut: Cutaway, eye: Vector3, isUnderground: boolean): void {
  atmosphere.feet.value.copy(cut.feet).sub(eye);
  atmosphere.ahead.value.copy(cut.ahead);
  atmosphere.headroom.value = cut.headroomYards;
  atmosphere.modelsCut.value = cut.share;
  atmosphere.terrainCut.value = isUnderground ? cut.share : 0;
}

/** The sky's colour, by the sine of the angle above the horizon. What is far off fades into it. */
export const SKY_AT = /* glsl */ `
  uniform vec3 zenith, fog;
  vec3 skyAt(float height) {
    return mix(fog, zenith, smoothstep(0.0, 0.3, height));
  }`;

/** It must be kept around the camera. */
export function createSky({ zenith, fog }: Atmosphere): Mesh<SphereGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    uniforms: { zenith, fog },
    side: BackSide,
    depthWrite: false,
    vertexShader: /* glsl */ `
      varying float height;
      void main() {
        height = position.z;
        gl_Position = (projectionMatrix * modelViewMatrix * vec4(position, 1.0)).xyww;
        gl_Position.z *= 0.99999;
      }`,
    fragmentShader: /* glsl */ `
      ${SKY_AT}
      varying float height;
      void main() {
        gl_FragColor = vec4(skyAt(height), 1.0);
      }`,
  });
  // Below the horizon it is the colour of the fog, as the cleared canvas is.
  const dome = new SphereGeometry(1, 12, 5, 0, 2 * Math.PI, 0, Math.PI / 2).rotateX(Math.PI / 2);
  const sky = new Mesh(dome, material);
  sky.frustumCulled = false;
  sky.renderOrder = 1;
  return sky;
}
