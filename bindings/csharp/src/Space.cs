using System;

namespace Auteur {
  /// <summary>A point or a direction, in the stage's Axes.</summary>
  public struct Vec3 {
    /// <summary>Along the X axis.</summary>
    public double X;
    /// <summary>Along the Y axis.</summary>
    public double Y;
    /// <summary>Along the Z axis.</summary>
    public double Z;

    /// <summary>From its coordinates.</summary>
    public Vec3(double x, double y, double z) { X = x; Y = y; Z = z; }

    /// <inheritdoc/>
    public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
  }

  /// <summary>A unit quaternion. The default is no rotation.</summary>
  public struct Quat {
    const long BitsOfOne = 0x3FF0000000000000;

    /// <summary>The vector part's X.</summary>
    public double X;
    /// <summary>The vector part's Y.</summary>
    public double Y;
    /// <summary>The vector part's Z.</summary>
    public double Z;
    long flippedW;  // So that zeroed memory is 1, and every other value keeps its bits.

    /// <summary>From its parts.</summary>
    public Quat(double x, double y, double z, double w) : this() { X = x; Y = y; Z = z; W = w; }

    /// <summary>The scalar part.</summary>
    public double W {
      get => BitConverter.Int64BitsToDouble(flippedW ^ BitsOfOne);
      set => flippedW = BitConverter.DoubleToInt64Bits(value) ^ BitsOfOne;
    }

    /// <inheritdoc/>
    public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
  }

  /// <summary>Where a camera is, and how it is turned.</summary>
  public struct AuteurPose {
    /// <summary>Where it is.</summary>
    public Vec3 Position;
    /// <summary>Unturned, it looks along <see cref="Axes.CameraForward"/>.</summary>
    public Quat Rotation;

    /// <summary>From its position and rotation.</summary>
    public AuteurPose(Vec3 position, Quat rotation) { Position = position; Rotation = rotation; }

    internal AuteurPose(auteur_pose raw)
        : this(raw.position, new Quat(raw.rotation.x, raw.rotation.y, raw.rotation.z, raw.rotation.w)) {}

    internal auteur_pose Raw => new auteur_pose {
      position = Position, rotation = new auteur_quat { x = Rotation.X, y = Rotation.Y, z = Rotation.Z, w = Rotation.W }
    };
  }

  /// <summary>A box aligned with the axes.</summary>
  public struct Box {
    /// <summary>The least corner.</summary>
    public Vec3 Min;
    /// <summary>The greatest corner.</summary>
    public Vec3 Max;

    /// <summary>From its corners.</summary>
    public Box(Vec3 min, Vec3 max) { Min = min; Max = max; }
  }
}
