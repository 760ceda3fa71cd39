using System;

namespace Auteur {
  /// <summary>
  /// Something that lives in the native library. Dispose it, in any order, or leave it to the garbage collector.
  /// </summary>
  public abstract class AuteurObject : IDisposable {
    internal AuteurObject() {}

    /// <summary>The version of the native library that is loaded, such as "1.0.0".</summary>
    public static string LibraryVersion => Text.Decode(Native.auteur_version());

    internal Handle Handle { get; private set; }

    /// <summary>
    /// Frees it. Any later use throws ObjectDisposedException. A director that another holds goes on working for its
    /// holder.
    /// </summary>
    /// <exception cref="InvalidOperationException">A call that has not yet returned is using it.</exception>
    public void Dispose() => Handle.DisposeUnlessInUse();

    internal void Own(IntPtr address, Action<IntPtr> destroy) => Handle = new Handle(GetType().Name, address, destroy);

    internal static Handle HandleOf(AuteurObject argument, string parameter) =>
        argument != null ? argument.Handle : throw new ArgumentNullException(parameter);

    internal static Lease Reading(Stage stage) => HandleOf(stage, nameof(stage)).Read();

    internal static Lease Reading(Style style) => style != null ? style.Handle.Read() : default(Lease);
  }
}
