using System;

namespace Auteur {
  /// <summary>
  /// Who is there now, and what they do. Each frame: Advance, then Place those who moved. Any number of cameras may
  /// read one stage at once.
  /// </summary>
  public sealed unsafe class Stage : AuteurObject {
    /// <summary>An empty stage, at time 0.</summary>
    public Stage() {
      Native.auteur_stage_create(out IntPtr made).Check();
      Own(made, Native.auteur_stage_destroy);
    }

    /// <summary>The game's clock, in seconds.</summary>
    public double Time {
      get {
        double time;
        using (var own = Handle.Read()) Native.auteur_stage_time(own, out time).Check();
        return time;
      }
    }

    /// <summary>A new actor, absent until placed.</summary>
    public ActorId Add(string name = null) {
      byte[] text = Text.Terminated(name ?? "", nameof(name));
      ulong actor;
      using (var own = Handle.Write()) Native.auteur_stage_add(own, text, out actor).Check();
      return new ActorId(actor);
    }

    /// <summary>Its id is stale from now on.</summary>
    public void Remove(ActorId actor) {
      using (var own = Handle.Write()) Native.auteur_stage_remove(own, actor.Value).Check();
    }

    /// <summary>
    /// Set these before placing anyone. To turn Up as the game goes on, call it each frame with the player's place as
    /// the pivot, and then place every actor.
    /// </summary>
    public void SetAxes(Axes axes, Vec3 pivot = default(Vec3)) {
      var raw = axes.Raw;
      using (var own = Handle.Write()) Native.auteur_stage_set_axes(own, &raw, &pivot).Check();
    }

    /// <summary>The game has added the offset to every place in its world. No view changes.</summary>
    public void ShiftOrigin(Vec3 offset) {
      using (var own = Handle.Write()) Native.auteur_stage_shift_origin(own, &offset).Check();
    }

    /// <summary>Moves the game's clock on by so many seconds, 0 or more.</summary>
    public void Advance(double dt) {
      using (var own = Handle.Write()) Native.auteur_stage_advance(own, dt).Check();
    }

    /// <summary>The actor has travelled there, or has entered there.</summary>
    public void Place(ActorId actor, Body body) {
      var raw = body.Raw;
      using (var own = Handle.Write()) Native.auteur_stage_place(own, actor.Value, &raw).Check();
    }

    /// <summary>The actor has jumped there without travelling. Cameras on it cut.</summary>
    public void Teleport(ActorId actor, Body body) {
      var raw = body.Raw;
      using (var own = Handle.Write()) Native.auteur_stage_teleport(own, actor.Value, &raw).Check();
    }

    /// <summary>The actor is absent until placed again. Cameras on it come to rest.</summary>
    public void Withdraw(ActorId actor) {
      using (var own = Handle.Write()) Native.auteur_stage_withdraw(own, actor.Value).Check();
    }

    /// <summary>Tells the directors of an event, at its start or any time before.</summary>
    public EventId Announce(AuteurEvent happening) {
      ulong id;
      fixed (byte* action = Text.Terminated(happening.Action ?? "", "action")) {
        var raw = happening.Pack(action);
        using (var own = Handle.Write()) Native.auteur_stage_announce(own, &raw, out id).Check();
      }
      return new EventId(id);
    }

    /// <summary>Replaces an event, when it turns out to be more important, say, or longer.</summary>
    public void Revise(EventId id, AuteurEvent happening) {
      fixed (byte* action = Text.Terminated(happening.Action ?? "", "action")) {
        var raw = happening.Pack(action);
        using (var own = Handle.Write()) Native.auteur_stage_revise(own, id.Value, &raw).Check();
      }
    }

    /// <summary>Ends an event now, or calls it off if it has not begun.</summary>
    public void Conclude(EventId id) {
      using (var own = Handle.Write()) Native.auteur_stage_conclude(own, id.Value).Check();
    }

    /// <summary>Null while the actor is absent.</summary>
    public Body? Body(ActorId actor) {
      var raw = default(Body).Raw;
      int present;
      using (var own = Handle.Read()) Native.auteur_stage_body(own, actor.Value, out present, &raw).Check();
      return present != 0 ? new Body(raw) : (Body?)null;
    }

    /// <summary>Null if nobody has that name.</summary>
    public ActorId? Find(string name) {
      byte[] text = Text.Terminated(name, nameof(name));
      ulong actor;
      using (var own = Handle.Read()) Native.auteur_stage_find(own, text, out actor).Check();
      return actor != 0 ? new ActorId(actor) : (ActorId?)null;
    }

    /// <summary>The name that the actor was added with.</summary>
    public string Name(ActorId actor) {
      using (var own = Handle.Read()) {
        Native.auteur_stage_name(own, actor.Value, out IntPtr name).Check();
        return Text.Decode(name);
      }
    }
  }
}
