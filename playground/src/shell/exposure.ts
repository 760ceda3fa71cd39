// A level's own lamps are seldom in its file, so a dark one is brightened, as the command's previews brighten it.
import {
  type AnimationClip,
  Color,
  Mesh,
  type MeshStandardMaterial,
  type Object3D,
  PropertyBinding,
  SkinnedMesh,
  Vector3,
} from "three";
import { patchesOf } from "./patches";

/** The luminance that a dark level is brought up to, on average. */
const WANTED = 0.24;
/** This is added to every luminance, so that black surfaces show their shape too. */
const BLACKEST = 0.004;

const luminanceOf = ({ r, g, b }: Color) => 0.2126 * r + 0.7152 * g + 0.0722 * b + BLACKEST;

/** The logarithms of the luminance of some triangles, each weighed by its width. By area, a sky box would outvote the rest. */
interface Tally {
  sum: number;
  weight: number;
}

/** What is animated keeps its colours, since it may be an actor. */
function talliesOf(root: Object3D, clips: AnimationClip[]): Map<MeshStandardMaterial, Tally> {
  const animated = new Set(
    clips.flatMap(({ tracks }) => tracks.map(({ name }) => PropertyBinding.parseTrackName(name).nodeName)),
  );
  const tallies = new Map<MeshStandardMaterial, Tally>();
  const visit = (node: Object3D) => {
    if (animated.has(node.name || node.uuid) || node instanceof SkinnedMesh) return;
    node.children.forEach(visit);
    if (!(node instanceof Mesh)) return;
    const material = node.material as MeshStandardMaterial;
    const tally = tallies.get(material) ?? { sum: 0, weight: 0 };
    const scale = node.getWorldScale(new Vector3()).length();
    for (const { colour, width } of patchesOf(node)) {
      tally.sum += scale * width * Math.log(luminanceOf(colour));
      tally.weight += scale * width;
    }
    if (tally.weight > 0) tallies.set(material, tally);
  };
  visit(root);
  return tallies;
}

/** Raises each material's luminance to one power, so that light and dark keep their order. */
export function brighten(root: Object3D, clips: AnimationClip[]): void {
  const tallies = talliesOf(root, clips);
  const total = (key: keyof Tally) => [...tallies.values()].reduce((sum, tally) => sum + tally[key], 0);
  const mean = total("sum") / total("weight");
  if (!(mean < Math.log(WANTED))) return;
  const power = Math.log(WANTED) / mean;
  for (const [{ color, map, vertexColors }, { sum, weight }] of tallies) {
    if (!map && !vertexColors) color.addScalar(BLACKEST);
    // A dark colour's hue would be garish at full strength.
    const grey = luminanceOf(color) - BLACKEST;
    color.lerp(new Color(grey, grey, grey), (1 - power) / 2).multiplyScalar(Math.exp((sum / weight) * (power - 1)));
  }
}
