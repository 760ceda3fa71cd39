using System;

namespace Auteur {
  /// <summary>An object of the native library. Dispose it, in any order, or leave it to the collector.</summary>
  public abstract class AuteurObject : IDisposable {
    internal AuteurObject() {}

    /// <summary>The version of the native library that is loaded, such as "1.1.0".</summary>
    public static string LibraryVersion => Scratch.Decode(Native.auteur_version());

    internal Handle Handle { get; private set; }

    /// <summary>Frees it, so that any later use throws. A director that another holds works on for that one.</summary>
    /// <exception cref="InvalidOperationException">A call that has not yet returned is using it.</exception>
    public void Dispose() => Handle.DisposeUnlessInUse();

    // A subclass's native object replaces the one that its base class made.
    internal void Own(IntPtr address, Action<IntPtr> destroy) {
      Handle?.Dispose();
      Handle = new Handle(this, address, destroy);
    }

    internal static T Given<T>(T argument, string parameter) where T : class =>
        argument ?? throw new ArgumentNullException(parameter);

    internal Lease Reading(AuteurObject other) => other != null ? other.Handle.ReadBeside(Handle) : default(Lease);
  }
}
