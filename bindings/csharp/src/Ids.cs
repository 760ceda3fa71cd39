using System;

namespace Auteur {
  /// <summary>Names an actor of one Stage. The default names nobody, and so does the id of a removed actor.</summary>
  public struct ActorId : IEquatable<ActorId> {
    internal readonly ulong Value;

    internal ActorId(ulong value) { Value = value; }

    /// <inheritdoc/>
    public bool Equals(ActorId other) => Value == other.Value;
    /// <inheritdoc/>
    public override bool Equals(object other) => other is ActorId && Equals((ActorId)other);
    /// <inheritdoc/>
    public override int GetHashCode() => Value.GetHashCode();
    /// <summary>Whether two ActorIds name the same.</summary>
    public static bool operator ==(ActorId a, ActorId b) => a.Equals(b);
    /// <summary>Whether two ActorIds differ.</summary>
    public static bool operator !=(ActorId a, ActorId b) => !a.Equals(b);
  }

  /// <summary>Names an event of one Stage, until a few seconds after it ends. The default names none.</summary>
  public struct EventId : IEquatable<EventId> {
    internal readonly ulong Value;

    internal EventId(ulong value) { Value = value; }

    /// <inheritdoc/>
    public bool Equals(EventId other) => Value == other.Value;
    /// <inheritdoc/>
    public override bool Equals(object other) => other is EventId && Equals((EventId)other);
    /// <inheritdoc/>
    public override int GetHashCode() => Value.GetHashCode();
    /// <summary>Whether two EventIds name the same.</summary>
    public static bool operator ==(EventId a, EventId b) => a.Equals(b);
    /// <summary>Whether two EventIds differ.</summary>
    public static bool operator !=(EventId a, EventId b) => !a.Equals(b);
  }

  /// <summary>Names a hint of one HintsDirector. The default names none.</summary>
  public struct HintId : IEquatable<HintId> {
    internal readonly ulong Value;

    internal HintId(ulong value) { Value = value; }

    /// <inheritdoc/>
    public bool Equals(HintId other) => Value == other.Value;
    /// <inheritdoc/>
    public override bool Equals(object other) => other is HintId && Equals((HintId)other);
    /// <inheritdoc/>
    public override int GetHashCode() => Value.GetHashCode();
    /// <summary>Whether two HintIds name the same.</summary>
    public static bool operator ==(HintId a, HintId b) => a.Equals(b);
    /// <summary>Whether two HintIds differ.</summary>
    public static bool operator !=(HintId a, HintId b) => !a.Equals(b);
  }
}
