import {
  BackSide,
  DoubleSide,
  LoadingManager,
  type Material,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  SkinnedMesh,
  Texture,
} from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACO_GLTF_CONFIG, DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { type GLTF, GLTFLoader, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { brighten } from "./exposure";
import { toast } from "./toast";

/** With no sky to mirror, metal is black. */
const MOST_METALNESS = 0.2;

const draco = new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG).setWorkerLimit(2);

interface Link {
  uri?: string;
}

function isOutside(link: Link): boolean {
  return link.uri !== undefined && !link.uri.startsWith("data:");
}

/** Keeps the loader from following a file's links: a linked image is left out, and a linked buffer is refused. */
function withoutLinks(parser: GLTFParser, name: string) {
  const json = parser.json as { buffers?: Link[]; images?: Link[] };
  const buffer = json.buffers?.find(isOutside);
  if (buffer) throw new Error(`its shapes are in another file, ${buffer.uri}`);
  const loadImage = parser.loadTextureImage.bind(parser);
  parser.loadTextureImage = (texture, image, loader) =>
    isOutside(json.images?.[image] ?? {}) ? Promise.resolve(null as never) : loadImage(texture, image, loader);
  if (json.images?.some(isOutside)) toast(`${name} is shown without the images that it keeps in other files.`);
  return { name: "without links" };
}

function checkLength(bytes: ArrayBuffer): void {
  const start = new TextDecoder().decode(bytes.slice(0, 64));
  if (start.trimStart().startsWith("{")) return;
  if (!start.startsWith("glTF") || bytes.byteLength < 12) throw new Error("it is not glTF");
  const length = new DataView(bytes).getUint32(8, true);
  if (length > bytes.byteLength) throw new Error(`it stops after ${bytes.byteLength} of its ${length} bytes`);
}

function dress(material: Material): void {
  material.side = DoubleSide; // As they are for the cameras.
  material.shadowSide = BackSide; // A lit face would shade itself in stripes.
  if (!(material instanceof MeshStandardMaterial)) return;
  material.metalness = Math.min(material.metalness, MOST_METALNESS);
}

/** Reads a .glb, or a .gltf with everything inside it. It fetches nothing, and throws a message fit to show. */
export async function loadGlb(file: File): Promise<GLTF> {
  try {
    const bytes = await file.arrayBuffer();
    checkLength(bytes);
    const manager = new LoadingManager().setURLModifier((url) => (/^(data|blob):/.test(url) ? url : "data:,"));
    const gltf = await new GLTFLoader(manager)
      .setDRACOLoader(draco)
      .setMeshoptDecoder(MeshoptDecoder)
      .register((parser) => withoutLinks(parser, file.name))
      .parseAsync(bytes, "");
    if (!gltf.scene) throw new Error("it has no scene");
    const materials = new Set<Material>();
    gltf.scene.traverse((node) => {
      if (!(node instanceof Mesh)) return;
      node.castShadow = node.receiveShadow = true;
      // three.js measures a skin only once, and would stop drawing one whose joints have carried it away.
      node.frustumCulled = !(node instanceof SkinnedMesh);
      for (const material of [node.material].flat()) materials.add(material);
    });
    materials.forEach(dress);
    brighten(gltf.scene, gltf.animations);
    return gltf;
  } catch (fault) {
    // Any other kind of fault is the loader tripping, in words that would not help.
    const isExplained = fault instanceof Error && fault.name === "Error";
    const cause = isExplained ? fault.message.replace(/^THREE\.\w+: |\.$/g, "") : "it is damaged";
    throw new Error(`Cannot read ${file.name}: ${cause}. Export it again as one .glb.`, { cause: fault });
  }
}

/** Takes an object out of its scene, and frees the graphics memory of all that is under it. */
export function discard(root: Object3D): void {
  root.removeFromParent();
  root.traverse((node) => {
    const { geometry, material } = node as Partial<Mesh>;
    geometry?.dispose();
    for (const one of [material ?? []].flat() as Material[]) {
      for (const value of Object.values(one)) if (value instanceof Texture) value.dispose();
      one.dispose();
    }
  });
}
