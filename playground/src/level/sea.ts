import {
  Color,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
} from "three";
import { dice, Kit } from "./kit";
import { palette as p } from "./palette";
import { seaLevel } from "./plan";
import { groundAt } from "./terrain";

function makeWater(clock: { value: number }): Mesh {
  // The grid is fine by the island, and stretches to the horizon.
  const geometry = new PlaneGeometry(2, 2, 72, 72).rotateX(-Math.PI / 2);
  const points = geometry.getAttribute("position");
  const stretch = (share: number): number => 52 * share + 500 * share ** 41;
  const depths: number[] = [];
  for (let index = 0; index < points.count; ++index) {
    const [x, z] = [stretch(points.getX(index)) - 5, stretch(points.getZ(index))];
    points.setXYZ(index, x, seaLevel, z);
    depths.push(seaLevel - groundAt(x, z));
  }
  geometry.setAttribute("depth", new Float32BufferAttribute(depths, 1));
  const colours = { shallows: { value: new Color(p.shallows) }, deep: { value: new Color(p.deep) } };
  const material = new ShaderMaterial({
    fog: true,
    transparent: true,
    uniforms: { ...UniformsUtils.clone(UniformsLib.fog), ...colours, time: clock },
    vertexShader: `
      #include <fog_pars_vertex>
      attribute float depth;
      varying vec3 spot;
      void main() {
        spot = vec3(position.xz, depth);
        vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
        gl_Position = projectionMatrix * mvPosition;
        #include <fog_vertex>
      }`,
    fragmentShader: `
      #include <fog_pars_fragment>
      uniform vec3 shallows, deep;
      uniform float time;
      varying vec3 spot;
      void main() {
        float ripple = sin(spot.x * 1.1 + time + 2.0 * sin(spot.y * 0.7)) * sin(spot.y * 1.9 - time * 0.7 + 1.6 * sin(spot.x * 0.5));
        float depth = spot.z + 0.04 * ripple;
        float surf = smoothstep(0.88, 0.95, sin(depth * 11.0 + time * 1.3)) * (1.0 - smoothstep(0.3, 1.0, depth));
        float foam = max(1.0 - smoothstep(0.08, 0.12, depth), 0.7 * surf);
        float glint = 0.09 * smoothstep(0.88, 0.95, ripple) * (1.0 - smoothstep(20.0, 70.0, vFogDepth));
        vec3 water = mix(shallows, deep, smoothstep(0.2, 2.9, depth));
        gl_FragColor = vec4(mix(water, vec3(1.0), max(foam, glint)), max(foam, mix(0.55, 1.0, smoothstep(0.0, 1.0, depth))));
        #include <colorspace_fragment>
        #include <fog_fragment>
      }`,
  });
  return new Mesh(geometry, material);
}

/** The water, with clouds and far islands. `clock` is in seconds, and moves the waves. */
export function makeSea(clock: { value: number }): Group {
  const roll = dice(21);
  const [clouds, isles] = [new Kit(0.03), new Kit()];
  for (let index = 0; index < 16; ++index) {
    Kit.within([clouds, isles], [0, 0, 0], index * 22.5 + roll(-8, 8), () => {
      const [y, z] = [roll(16, 52), roll(130, 180)];
      for (let puff = -2; puff <= 2; ++puff) {
        const size = roll(6, 8) - 1.6 * Math.abs(puff);
        clouds.ball(0xffffff, [puff * 6, y + size * 0.4, z + roll(-3, 3)], [size * 1.3, size * 0.7, size]);
      }
      if (index % 3) return;
      for (const x of [-13, 0, 11]) {
        isles.post(p.moss, [x, -2, z - 25], [roll(13, 19), roll(0, 3), x ? roll(6, 10) : roll(12, 18)], 6);
      }
    });
  }
  return new Group().add(
    makeWater(clock),
    new Mesh(clouds.geometry(), new MeshBasicMaterial({ vertexColors: true, fog: false, toneMapped: false })),
    new Mesh(isles.geometry(), new MeshLambertMaterial({ vertexColors: true })),
  );
}
