import { Color, type Mesh, type Object3D, SkinnedMesh, SRGBColorSpace } from "three";
import { patchesOf } from "../shell/patches";

/** Colours count as one if each of red, green and blue is in the same one of so many steps. */
const STEPS = 6;
/** A patch counts by its brightness and by its vividness, each added to this, so that a shirt outvotes dark trousers. */
const DULL_WEIGHT = 0.3;
/** The least lightness that can be read on the page's dark panels. */
const LEAST_LIGHTNESS = 0.5;
const NOBODY = "#8b909b";

function isUnder(object: Object3D | null | undefined, root: Object3D): boolean {
  while (object && object !== root) object = object.parent;
  return object === root;
}

/** The colour that covers most of the meshes. */
function mainColourOf(meshes: Mesh[]): Color | undefined {
  const shades = new Map<string, { colour: Color; weight: number }>();
  for (const { colour, area } of meshes.flatMap(patchesOf)) {
    const seen = colour.clone().convertLinearToSRGB().toArray();
    const key = seen.map((part) => Math.round(part * STEPS)).join();
    const shade = shades.get(key) ?? { colour, weight: 0 };
    shade.weight += area * (DULL_WEIGHT + Math.max(...seen)) * (DULL_WEIGHT + Math.max(...seen) - Math.min(...seen));
    shades.set(key, shade);
  }
  return [...shades.values()].sort((a, b) => b.weight - a.weight)[0]?.colour;
}

/** The colour in which each actor is drawn, be it a stand-in, a character of the island, or the scene's own. */
export class ActorColours {
  private readonly known = new Map<string, string>();

  constructor(private readonly root: Object3D) {}

  /** Whether the film draws an actor of this name. */
  has(name: string): boolean {
    return this.of(name) !== NOBODY;
  }

  /** As CSS has it. */
  of(name = ""): string {
    const colour = this.known.get(name) ?? this.measure(name) ?? NOBODY;
    this.known.set(name, colour);
    return colour;
  }

  private measure(name: string): string | undefined {
    const all: Object3D[] = [];
    this.root.traverse((node) => all.push(node));
    const actor = all.findLast(({ userData }) => userData.name === name);
    if (!actor) return undefined;
    const isOwn = (node: Object3D) =>
      isUnder(node, actor) || (node instanceof SkinnedMesh && isUnder(node.skeleton.bones[0], actor));
    const meshes = all.filter((node) => "isMesh" in node && node.layers.isEnabled(0) && isOwn(node)) as Mesh[];
    const hsl = mainColourOf(meshes)?.getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace);
    return (
      hsl && `#${new Color().setHSL(hsl.h, hsl.s, Math.max(hsl.l, LEAST_LIGHTNESS), SRGBColorSpace).getHexString()}`
    );
  }
}
