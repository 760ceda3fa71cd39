using System;

namespace Auteur {
  /// <summary>What should be seen: the director that asks for just what it is told.</summary>
  public sealed unsafe class Shot : Director {
    /// <summary>The most subjects that one shot holds.</summary>
    public const int MaxSubjects = 8;
    /// <summary>The most goals that one shot holds.</summary>
    public const int MaxGoals = 32;

    /// <summary>It has the style's lens and motion, and no subjects or goals.</summary>
    public Shot(Style style = null) {
      IntPtr made;
      using (var look = Reading(style)) Native.auteur_shot_create(look, out made).Check();
      Own(made);
    }

    /// <summary>A new id begins a new shot, as Opening says. Changes under the same id are followed smoothly.</summary>
    public uint Id { get => Def.id; set { var def = Def; def.id = value; Def = def; } }
    /// <summary>How it takes over from the shot before.</summary>
    public Opening Opening { get => (Opening)Def.opening; set { var def = Def; def.opening = (int)value; Def = def; } }
    /// <summary>The side of the line of action to keep to.</summary>
    public AuteurSide Side { get => (AuteurSide)Def.side; set { var def = Def; def.side = (int)value; Def = def; } }
    /// <summary>The speed at which the game is asked to run. The View passes it on.</summary>
    public double TimeScale { get => Def.time_scale; set { var def = Def; def.time_scale = value; Def = def; } }
    /// <summary>Degrees by which the camera leans to its right.</summary>
    public double Roll { get => Def.roll; set { var def = Def; def.roll = value; Def = def; } }
    /// <summary>The lens to film with.</summary>
    public Lens Lens { get => ReadLens(); set => WriteLens(value); }

    /// <summary>Limits on how the camera moves.</summary>
    public AuteurMotion Motion {
      get => ReadMotion();
      set {
        var raw = value.Raw;
        using (var own = Handle.Write()) Native.auteur_shot_set_motion(own, &raw).Check();
      }
    }

    /// <summary>
    /// The pose that the player or the game's own rig wants now. The camera adds only the correction that keeps it safe
    /// and its subjects visible.
    /// </summary>
    public AuteurPose? Steer {
      get => Def.has_steer != 0 ? new AuteurPose(Def.steer) : (AuteurPose?)null;
      set {
        var def = Def;
        def.has_steer = value.HasValue ? 1 : 0;
        def.steer = value.GetValueOrDefault().Raw;
        Def = def;
      }
    }

    /// <summary>The camera stays in here, unless only a place outside is safe.</summary>
    public Box? Confines {
      get => Def.has_confines != 0 ? Def.confines : (Box?)null;
      set {
        var def = Def;
        def.has_confines = value.HasValue ? 1 : 0;
        def.confines = value.GetValueOrDefault();
        Def = def;
      }
    }

    /// <summary>How many subjects it has.</summary>
    public int SubjectCount { get { ReadCounts(out int subjects, out int goals); return subjects; } }
    /// <summary>How many goals it has.</summary>
    public int GoalCount { get { ReadCounts(out int subjects, out int goals); return goals; } }

    internal auteur_shot_def Def {
      get => ReadDef();
      set {
        var raw = value;
        using (var own = Handle.Write()) Native.auteur_shot_set_def(own, &raw).Check();
      }
    }

    /// <summary>One of its subjects, in the order of adding.</summary>
    public Subject GetSubject(int index) => ReadSubject(index);

    /// <summary>One of its goals, in the order of adding.</summary>
    public Goal GetGoal(int index) => ReadGoal(index);

    /// <summary>The first subject leads: the camera travels with it, and rests while it is absent.</summary>
    public void Add(Subject subject) {
      var raw = subject.Raw;
      using (var own = Handle.Write()) Native.auteur_shot_add_subject(own, &raw).Check();
    }

    /// <summary>Add the goal's subject first.</summary>
    public void Add(Goal goal) {
      var raw = goal.Raw;
      using (var own = Handle.Write()) Native.auteur_shot_add_goal(own, &raw).Check();
    }

    /// <summary>Removes the subjects and the goals.</summary>
    public void Clear() {
      using (var own = Handle.Write()) Native.auteur_shot_clear(own).Check();
    }

    /// <summary>Sets the subjects, goals and field of view from a sentence such as "MCU on ann 3/4 left".</summary>
    /// <exception cref="BadValueException">Its message gives the word and the cause.</exception>
    public void Compose(Stage stage, string sentence) {
      byte[] text = Text.Terminated(sentence, nameof(sentence));
      using (Lease own = Handle.Write(), on = Reading(stage))
        Text.Read((error, room) => Native.auteur_shot_compose(own, on, text, error, room));
    }
  }
}
