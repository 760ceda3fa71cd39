import { NeutralToneMapping, type Object3D, type OrthographicCamera, PerspectiveCamera, WebGLRenderer } from "three";

const BACKDROP = 0x0c0d10;
const MOST_PIXELS_A_POINT = 2;

/** Width over height, or 16:9 while the element is hidden. */
export function aspectOf(view: Element): number {
  return view.clientWidth && view.clientHeight ? view.clientWidth / view.clientHeight : 16 / 9;
}

/** The one canvas, behind the whole page. A view is any element with no background: CSS lays the views out. */
export class Screen {
  readonly renderer: WebGLRenderer;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.shadowMap.enabled = true;
  }

  /** Begins a picture. */
  clear(): void {
    const { canvas, renderer } = this;
    const ratio = Math.min(devicePixelRatio, MOST_PIXELS_A_POINT);
    const { clientWidth, clientHeight } = canvas;
    if (canvas.width !== Math.floor(clientWidth * ratio) || canvas.height !== Math.floor(clientHeight * ratio)) {
      renderer.setDrawingBufferSize(clientWidth, clientHeight, ratio);
    }
    renderer.setScissorTest(false);
    renderer.setClearColor(BACKDROP);
    renderer.clear();
  }

  /** Draws what the camera sees behind `view`, and gives a camera with perspective the view's aspect. */
  draw(scene: Object3D, camera: PerspectiveCamera | OrthographicCamera, view: Element): void {
    const { left, bottom, width, height } = view.getBoundingClientRect();
    if (width < 1 || height < 1) return;
    if (camera instanceof PerspectiveCamera) camera.aspect = width / height;
    camera.updateProjectionMatrix();
    const area = [left, this.canvas.clientHeight - bottom, width, height] as const;
    this.renderer.setViewport(...area);
    this.renderer.setScissor(...area);
    this.renderer.setScissorTest(true);
    this.renderer.render(scene, camera);
  }
}
