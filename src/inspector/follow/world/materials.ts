import { CustomBlending, DoubleSide, ShaderMaterial, type ShaderMaterialParameters } from 'three';
import { type Atmosphere, SKY_AT } from './atmosphere.ts';
import { YARDS_UNDER_CUT } from './cutaway.ts';

// Everything is drawn by one small shader, which a processor with no graphics card can keep up with. A mesh has
// a `tint` for each vertex or instance, and no normals: each facet is lit by its own slope.

const VERTEX = /* glsl */ `
  attribute vec4 tint;
  varying vec4 colour;
  varying vec3 fromEye;

  void main() {
    vec4 local = vec4(position, 1.0);
    #ifdef USE_INSTANCING
      local = instanceMatrix * local;
    #endif
    vec4 seen = modelViewMatrix * local;
    fromEye = (vec4(seen.xyz, 0.0) * viewMatrix).xyz;
    colour = tint;
    #ifdef DECAL
      seen.xyz *= max(0.2, 1.0 - 0.9 / length(seen.xyz));
    #endif
    gl_Position = projectionMatrix * seen;
  }`;

const FRAGMENT = /* glsl */ `
  uniform vec3 skyLight, bounce, sun, lamp, feet;
  uniform vec2 fogYards;
  uniform float gloom, modelsCut, terrainCut;
  varying vec4 colour;
  varying vec3 fromEye;
  ${YARDS_UNDER_CUT}
  ${SKY_AT}

  const vec3 TO_SUN = vec3(0.48, -0.56, 0.675);

  float grain(vec3 cell) {
    cell = fract(floor(cell) * vec3(0.1031, 0.1137, 0.0973));
    cell += dot(cell, cell.yzx + 19.19);
    return fract((cell.x + cell.y) * cell.z);
  }

  void main() {
    vec3 normal = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    vec3 fromFeet = fromEye - feet;
    vec3 paint = colour.rgb;
    float alpha = colour.a;

    #ifdef CUT
      if (CUT > 0.0) {
        bool isFloor = normal.z > 0.6 && gl_FrontFacing;
        // The outside of a room is never wanted, however far away it is.
        float under = yardsUnderCut(gl_FrontFacing ? fromFeet : vec3(0.0, 0.0, fromFeet.z), isFloor, CUT);
        if (under < 0.0) discard;
        if (under < 0.14 && !isFloor) paint *= 1.6;
      }
    #endif
    #ifdef SEE_THROUGH
      vec3 chest = feet + vec3(0.0, 0.0, 1.4);
      float along = dot(fromEye, chest) / dot(chest, chest);
      float clearance = length(fromEye - along * chest) / (1.5 + 2.5 * along);
      if (along < 0.92 && grain(vec3(gl_FragCoord.xy, 0.0)) > 4.0 * clearance - 3.0) discard;
    #endif
    #ifdef MASONRY
      vec3 at = fromEye + cameraPosition + 0.37;
      float level = abs(normal.z);
      paint *= level > 0.72 ? vec3(0.9, 0.88, 0.86) : mix(vec3(1.0), vec3(0.74, 0.78, 0.88), gloom);
      // A building's alpha says that its steep faces are roofs.
      if (alpha < 0.5 && gloom < 0.5 && level > 0.3 && level <= 0.72) paint = vec3(0.72, 0.36, 0.28);
      paint *= 0.95 + 0.1 * grain(at / vec3(2.0, 2.0, level > 0.72 ? 64.0 : 1.0));
      alpha = 1.0;
    #endif

    #ifndef GLOWING
      vec3 toLamp = vec3(0.0, 0.0, 5.0) - fromFeet;
      float lampYards = length(toLamp);
      vec3 light = mix(bounce, skyLight, 0.5 + 0.5 * normal.z) + sun * max(0.0, dot(normal, TO_SUN));
      light += lamp * (0.6 + 0.4 * dot(normal, toLamp) / lampYards) / (1.0 + lampYards * lampYards / 260.0);
      #ifdef ACTOR
        light = max(light, 0.72 + 0.22 * normal.z + 0.15 * dot(normal, TO_SUN));
      #endif
      paint *= light;
    #endif
    // Height adds none, or a flight would show no ground.
    float haze = smoothstep(fogYards.x, fogYards.y, length(fromEye.xy));
    haze = max(haze, gloom * smoothstep(6.0, 26.0, -fromFeet.z));
    gl_FragColor = vec4(mix(paint, skyAt(normalize(fromEye).z), haze), alpha);
  }`;

/** Blended, yet drawn among the solid things by its `renderOrder`, so that a figure covers the ring at its feet. */
const DECAL: ShaderMaterialParameters = { blending: CustomBlending, depthWrite: false, side: DoubleSide };
const CLEAR: ShaderMaterialParameters = { transparent: true, depthWrite: false };

export const RenderOrder = { decals: 2, actors: 3 } as const;

export function createMaterials(uniforms: Atmosphere) {
  const material = (flags: string[], more: ShaderMaterialParameters = {}, cut?: keyof Atmosphere) =>
    new ShaderMaterial({
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      defines: { ...Object.fromEntries(flags.map((flag) => [flag, ''])), ...(cut && { CUT: cut }) },
      ...more,
    });
  return {
    terrain: material([], {}, 'terrainCut'),
    water: material([], CLEAR),
    lava: material(['GLOWING']),
    masonry: material(['MASONRY'], { side: DoubleSide }, 'modelsCut'),
    foliage: material(['SEE_THROUGH'], { side: DoubleSide }, 'modelsCut'),
    walkway: material([], { side: DoubleSide }, 'modelsCut'),
    overlay: material(['GLOWING', 'DECAL'], DECAL, 'modelsCut'),
    outline: material(['GLOWING', 'DECAL'], { wireframe: true, ...DECAL }, 'modelsCut'),
    solid: material(['ACTOR']),
    ghost: material(['ACTOR'], { transparent: true }),
    glow: material(['GLOWING'], CLEAR),
    decal: material(['GLOWING', 'DECAL'], DECAL),
  };
}
export type Materials = ReturnType<typeof createMaterials>;
