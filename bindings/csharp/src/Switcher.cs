using System;
using System.Collections.Generic;

namespace Auteur {
  /// <summary>Puts on air the director of the highest priority or, among equals, the last to be given it.</summary>
  public sealed class Switcher : Director {
    readonly Dictionary<long, Director> byAddress = new Dictionary<long, Director>();

    /// <summary>A switcher with nobody to put on air.</summary>
    public Switcher() {
      Native.auteur_switcher_create(out IntPtr made).Check();
      Own(made);
    }

    /// <summary>Whose shot the next update films. Null if there is nobody, and the update is then refused.</summary>
    public Director OnAir {
      get {
        using (var own = Handle.Read()) {
          Native.auteur_switcher_on_air(own, out IntPtr director).Check();
          return director != IntPtr.Zero ? byAddress[(long)director] : null;
        }
      }
    }

    /// <summary>
    /// Keeps the director alive until it is removed. The blend is the seconds that it takes to come on air, from 0.1 to
    /// 60, or 0 for a cut.
    /// </summary>
    public void Add(Director director, int priority = 0, double blend = 1) {
      Handle added = HandleOf(director, nameof(director));
      using (var own = Handle.Write()) {
        lock (Handle.Ownership) Native.auteur_switcher_add(own, added.Address, priority, blend).Check();
        Handle.Held.Add(added);
        byAddress[(long)added.DangerousGetHandle()] = director;
      }
    }

    /// <summary>Takes a director out, even one that has been disposed since it was added.</summary>
    public void Remove(Director director) {
      Handle removed = HandleOf(director, nameof(director));
      using (var own = Handle.Write()) {
        IntPtr address = Handle.Held.Contains(removed) ? removed.DangerousGetHandle() : removed.Address;
        lock (Handle.Ownership) Native.auteur_switcher_remove(own, address).Check();
        Handle.Held.Remove(removed);
        byAddress.Remove((long)address);
      }
    }

    /// <summary>Changes a director's priority.</summary>
    public void SetPriority(Director director, int priority) {
      using (var own = Handle.Write())
        Native.auteur_switcher_set_priority(own, HandleOf(director, nameof(director)).Address, priority).Check();
    }

    /// <summary>Changes the seconds that a director takes to come on air.</summary>
    public void SetBlend(Director director, double blend) {
      using (var own = Handle.Write())
        Native.auteur_switcher_set_blend(own, HandleOf(director, nameof(director)).Address, blend).Check();
    }
  }
}
