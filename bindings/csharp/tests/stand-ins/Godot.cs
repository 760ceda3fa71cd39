// Not Godot: only the shapes that the manual's sample uses, so that its calls to Auteur are compiled.
using System.Collections.Generic;

namespace Godot {
  public struct Vector3 {
    public float X, Y, Z;
    public Vector3(float x, float y, float z) : this() {}
    public float DistanceTo(Vector3 to) => 0;
    public static Vector3 operator +(Vector3 a, Vector3 b) => a;
    public static Vector3 operator *(Vector3 a, float scale) => a;
  }

  public struct Variant {
    public Vector3 AsVector3() => default(Vector3);
    public ulong AsUInt64() => 0;
  }

  public struct Quaternion { public Quaternion(float x, float y, float z, float w) {} }
  public struct Basis { public static Basis Identity; public Basis(Quaternion rotation) {} }
  public struct Transform3D { public Transform3D(Basis basis, Vector3 origin) {} }
  public struct Vector2 { public float Aspect() => 1; }
  public struct Rect2 { public Vector2 Size; }
  public class Viewport { public Rect2 GetVisibleRect() => default(Rect2); }
  public class ExportAttribute : System.Attribute {}
  public class SphereShape3D { public float Radius; }
  public class World3D { public PhysicsDirectSpaceState3D DirectSpaceState; }
  public class PhysicsRayQueryParameters3D { public Vector3 From, To; public uint CollisionMask; }

  public class PhysicsShapeQueryParameters3D {
    public object Shape;
    public Transform3D Transform;
    public uint CollisionMask;
  }

  public class PhysicsDirectSpaceState3D {
    public Dictionary<string, Variant> IntersectRay(PhysicsRayQueryParameters3D ray) => null;
    public List<object> IntersectShape(PhysicsShapeQueryParameters3D shape, int maxResults) => null;
  }

  public class Node3D {
    public Vector3 GlobalPosition, GlobalRotationDegrees;
    public Transform3D GlobalTransform;
    public World3D GetWorld3D() => null;
    public Viewport GetViewport() => null;
    public virtual void _Ready() {}
    public virtual void _PhysicsProcess(double delta) {}
  }

  public class Camera3D : Node3D { public float Fov, Near; }
}
