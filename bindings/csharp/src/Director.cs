using System;

namespace Auteur {
  /// <summary>
  /// Decides which shot is wanted now. To direct by yourself, change a <see cref="Shot"/> between updates.
  /// </summary>
  public abstract unsafe class Director : AuteurObject {
    internal Director() {}

    /// <summary>The viewport's width over its height has changed. A director that holds others passes it on.</summary>
    public void SetAspect(double aspect) {
      using (var own = Handle.Write()) Native.auteur_director_set_aspect(own, aspect).Check();
    }

    /// <summary>A new copy of the shot that it asked for at its last update.</summary>
    /// <exception cref="FailedException">It has not been asked for one yet.</exception>
    public Shot CopyShot() {
      var copy = new Shot { Def = ReadDef(), Lens = ReadLens(), Motion = ReadMotion() };
      ReadCounts(out int subjects, out int goals);
      for (int i = 0; i < subjects; ++i) copy.Add(ReadSubject(i));
      for (int i = 0; i < goals; ++i) copy.Add(ReadGoal(i));
      return copy;
    }

    internal void Own(IntPtr address) => Own(address, Native.auteur_director_destroy);

    internal void WriteLens(Lens lens) {
      var raw = lens.Raw;
      using (var own = Handle.Write()) Native.auteur_director_set_lens(own, &raw).Check();
    }

    internal auteur_shot_def ReadDef() {
      auteur_shot_def raw;
      Native.auteur_shot_def_default(&raw, (UIntPtr)sizeof(auteur_shot_def)).Check();
      using (var own = Handle.Read()) Native.auteur_shot_get_def(own, &raw).Check();
      return raw;
    }

    internal Lens ReadLens() {
      var raw = default(Lens).Raw;
      using (var own = Handle.Read()) Native.auteur_shot_get_lens(own, &raw).Check();
      return new Lens(raw);
    }

    internal AuteurMotion ReadMotion() {
      var raw = default(AuteurMotion).Raw;
      using (var own = Handle.Read()) Native.auteur_shot_get_motion(own, &raw).Check();
      return new AuteurMotion(raw);
    }

    internal void ReadCounts(out int subjects, out int goals) {
      using (var own = Handle.Read()) Native.auteur_shot_get_counts(own, out subjects, out goals).Check();
    }

    internal Subject ReadSubject(int index) {
      var raw = default(Subject).Raw;
      using (var own = Handle.Read()) Native.auteur_shot_get_subject(own, index, &raw).Check();
      return new Subject(raw);
    }

    internal Goal ReadGoal(int index) {
      var raw = default(Goal).Raw;
      using (var own = Handle.Read()) Native.auteur_shot_get_goal(own, index, &raw).Check();
      return new Goal(raw);
    }
  }

  /// <summary>Cuts a film as the story happens, from the events on the stage, which needs at least one actor.</summary>
  public sealed class LiveDirector : Director {
    /// <summary>The same style, seed and story give the same film.</summary>
    public LiveDirector(Style style = null, ulong seed = 0) {
      IntPtr made;
      using (var look = Reading(style)) Native.auteur_live_create(look, seed, out made).Check();
      Own(made);
    }
  }
}
