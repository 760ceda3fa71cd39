using System;
using System.Runtime.InteropServices;

namespace Auteur {
  /// <summary>Leans another director's shot toward what its leading subject should notice.</summary>
  public sealed unsafe class HintsDirector : Director {
    /// <summary>It keeps its base director alive.</summary>
    public HintsDirector(Director baseDirector, Style style = null) {
      IntPtr made;
      using (Lease under = HandleOf(baseDirector, nameof(baseDirector)).Read(), look = Reading(style))
        lock (Handle.Ownership) Native.auteur_hints_create(under, look, out made).Check();
      Own(made);
      Handle.Held.Add(baseDirector.Handle);
    }

    /// <summary>From 0, the player's view, to 1, the hints' own.</summary>
    public double Lean {
      get {
        double lean;
        using (var own = Handle.Read()) Native.auteur_hints_lean(own, out lean).Check();
        return lean;
      }
    }

    /// <summary>Offers a hint to the player.</summary>
    public HintId Add(Stage stage, Hint hint) {
      var raw = hint.Raw;
      ulong id;
      using (Lease own = Handle.Write(), on = Reading(stage)) Native.auteur_hints_add(own, on, &raw, out id).Check();
      return new HintId(id);
    }

    /// <summary>Replaces a hint, and offers it afresh.</summary>
    public void Revise(Stage stage, HintId id, Hint hint) {
      var raw = hint.Raw;
      using (Lease own = Handle.Write(), on = Reading(stage))
        Native.auteur_hints_revise(own, on, id.Value, &raw).Check();
    }

    /// <summary>Changes its position alone.</summary>
    public void Move(Stage stage, HintId id, Vec3 position) {
      using (Lease own = Handle.Write(), on = Reading(stage))
        Native.auteur_hints_move(own, on, id.Value, &position).Check();
    }

    /// <summary>Its id is stale from now on.</summary>
    public void Remove(HintId id) {
      using (var own = Handle.Write()) Native.auteur_hints_remove(own, id.Value).Check();
    }

    /// <summary>Whether the shot leans toward it now.</summary>
    public bool Showing(HintId id) {
      int showing;
      using (var own = Handle.Read()) Native.auteur_hints_showing(own, id.Value, out showing).Check();
      return showing != 0;
    }
  }

  /// <summary>Eases another director's shot into the profile that suits this player.</summary>
  public sealed unsafe class AdaptiveDirector : Director {
    /// <summary>It keeps its base director alive, and changes nothing until it is given a strength.</summary>
    public AdaptiveDirector(Director baseDirector, PlayerModel model) {
      IntPtr made;
      using (Lease under = HandleOf(baseDirector, nameof(baseDirector)).Read())
      using (Lease learnt = HandleOf(model, nameof(model)).Read())
        lock (Handle.Ownership) Native.auteur_adaptive_create(under, learnt, out made).Check();
      Own(made);
      Handle.Held.Add(baseDirector.Handle);
    }

    /// <summary>The name of the behaviour foreseen for this stay, as a new string. Empty while neutral.</summary>
    public string Behaviour {
      get {
        using (var own = Handle.Read()) {
          Native.auteur_adaptive_behaviour(own, out IntPtr name).Check();
          return Text.Decode(name);
        }
      }
    }

    /// <summary>
    /// From 0 to 1: what is left of the strength in this kind of area, after the player's overriding.
    /// </summary>
    public double Trust {
      get {
        double trust;
        using (var own = Handle.Read()) Native.auteur_adaptive_trust(own, out trust).Check();
        return trust;
      }
    }

    /// <summary>From 0, the base shot, to 1, the whole profile.</summary>
    public void SetStrength(double strength) {
      using (var own = Handle.Write()) Native.auteur_adaptive_set_strength(own, strength).Check();
    }

    /// <summary>Says what kind of object an actor is. It counts while it is present and near.</summary>
    public void SetKind(Stage stage, ActorId actor, string kind) {
      using (Lease own = Handle.Write(), on = Reading(stage))
        Native.auteur_adaptive_set_kind(own, on, actor.Value, Text.Terminated(kind, nameof(kind))).Check();
    }

    /// <summary>Ends the last stay and begins one in this kind of area. One that the model lacks is neutral.</summary>
    public void Enter(Stage stage, string area) {
      using (Lease own = Handle.Write(), on = Reading(stage))
        Native.auteur_adaptive_enter(own, on, Text.Terminated(area, nameof(area))).Check();
    }

    /// <summary>Adds to a play statistic of this stay. One that the model lacks is ignored.</summary>
    public void Count(string statistic, double amount = 1) {
      using (var own = Handle.Write())
        Native.auteur_adaptive_count(own, Text.Terminated(statistic, nameof(statistic)), amount).Check();
    }

    /// <summary>The player's finished stays and trust, as versioned bytes. They outlast a change of model.</summary>
    public byte[] Save() {
      using (var own = Handle.Write()) {
        Native.auteur_adaptive_save(own, out IntPtr start, out UIntPtr length).Check();
        var bytes = new byte[(int)length];
        Marshal.Copy(start, bytes, 0, bytes.Length);
        return bytes;
      }
    }

    /// <summary>Takes back what was saved. It counts from the next Enter.</summary>
    public void Restore(byte[] bytes) {
      if (bytes == null) throw new ArgumentNullException(nameof(bytes));
      using (var own = Handle.Write())
        Text.Read((error, room) => Native.auteur_adaptive_restore(own, bytes, (UIntPtr)bytes.Length, error, room));
    }
  }
}
