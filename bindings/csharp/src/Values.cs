// The values that are not wholly generated.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Auteur {
  public partial struct Vec3 {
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

    internal Quat(auteur_quat raw) : this(raw.x, raw.y, raw.z, raw.w) {}

    internal auteur_quat Raw => new auteur_quat { x = X, y = Y, z = Z, w = W };

    /// <summary>The scalar part.</summary>
    public double W {
      get => BitConverter.Int64BitsToDouble(flippedW ^ BitsOfOne);
      set => flippedW = BitConverter.DoubleToInt64Bits(value) ^ BitsOfOne;
    }

    /// <inheritdoc/>
    public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
  }

  public partial struct Setting {
    /// <summary>Every setting of a style, with those of one table next to each other.</summary>
    public static IEnumerable<Setting> All => Enumerable.Range(0, Count()).Select(At);
  }
}
