// Not Unity: only the shapes that the manual's sample uses, so that its calls to Auteur are compiled.
namespace UnityEngine {
  public struct Vector3 {
    public float x, y, z;
    public Vector3(float x, float y, float z) : this() {}
  }

  public struct Quaternion { public Quaternion(float x, float y, float z, float w) {} }
  public struct LayerMask { public static implicit operator int(LayerMask mask) => 0; }
  public class Collider {}
  public struct RaycastHit { public float distance; public Vector3 normal; public Collider collider; }
  public enum QueryTriggerInteraction { Ignore }

  public class Transform {
    public Vector3 position, eulerAngles;
    public void SetPositionAndRotation(Vector3 position, Quaternion rotation) {}
  }

  public class MonoBehaviour {
    public Transform transform;
    public T GetComponent<T>() => default(T);
  }

  public class Camera { public float aspect, fieldOfView, nearClipPlane; }
  public static class Time { public static float deltaTime, unscaledDeltaTime; }

  public static class Physics {
    public static bool queriesHitBackfaces;
    public static bool CheckSphere(Vector3 centre, float radius, int layers, QueryTriggerInteraction triggers) => false;

    public static bool Raycast(Vector3 from, Vector3 direction, out RaycastHit hit, float length, int layers,
                               QueryTriggerInteraction triggers) {
      hit = default(RaycastHit);
      return false;
    }
  }
}
