// What colour a mesh is, as a sample of its triangles.
import { Color, type Mesh, type MeshStandardMaterial, SRGBColorSpace, type Texture, Triangle, Vector2 } from "three";

/** A triangle's colour, and the area that it stands for in the mesh's own units. */
export interface Patch {
  colour: Color;
  area: number;
  /** The square root of its own area, times the triangles that it stands for. */
  width: number;
}

const MOST_PATCHES = 200;
/** The pixels along each side of the small copy of a texture. */
const THUMBNAIL = 16;

const thumbnails = new WeakMap<object, Uint8ClampedArray>();

function texelOf(texture: Texture, place: Vector2): Color {
  let pixels = thumbnails.get(texture.source);
  if (!pixels) {
    const canvas = new OffscreenCanvas(THUMBNAIL, THUMBNAIL);
    const pen = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(texture.image as CanvasImageSource, 0, 0, THUMBNAIL, THUMBNAIL);
    thumbnails.set(texture.source, (pixels = pen.getImageData(0, 0, THUMBNAIL, THUMBNAIL).data));
  }
  const [x = 0, y = 0] = place.toArray().map((share) => Math.floor((share - Math.floor(share)) * THUMBNAIL));
  const [r = 0, g = 0, b = 0] = pixels.subarray(4 * (y * THUMBNAIL + x));
  return new Color().setRGB(r / 255, g / 255, b / 255, SRGBColorSpace);
}

/** The colours are linear, and include the material's, its texture's and the vertices'. */
export function patchesOf({ geometry, material }: Mesh): Patch[] {
  const { color, map } = material as MeshStandardMaterial;
  const { position, color: tints, uv } = geometry.attributes;
  if (!position) return [];
  const count = Math.floor((geometry.index ?? position).count / 3);
  const stride = Math.ceil(count / MOST_PATCHES);
  return Array.from({ length: Math.floor(count / stride) }, (_, patch) => {
    const corner = (which: number) => geometry.index?.getX(3 * patch * stride + which) ?? 3 * patch * stride + which;
    const area = new Triangle().setFromAttributeAndIndices(position, corner(0), corner(1), corner(2)).getArea() || 0;
    const colour = color.clone();
    if (tints) colour.multiply(new Color().fromBufferAttribute(tints, corner(0)));
    if (map && uv) {
      const middle = (part: number) =>
        [0, 1, 2].reduce((sum, which) => sum + uv.getComponent(corner(which), part), 0) / 3;
      colour.multiply(texelOf(map, new Vector2(middle(0), middle(1))));
    }
    return { colour, area: area * stride, width: Math.sqrt(area) * stride };
  });
}
