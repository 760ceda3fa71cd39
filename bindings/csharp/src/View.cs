using System;

namespace Auteur {
  /// <summary>Why a pose does not continue the one before.</summary>
  public enum Cut {
    /// <summary>It does continue.</summary>
    None,
    /// <summary>The first frame, or a shot that opens with a cut.</summary>
    NewShot,
    /// <summary>The leading subject jumped, or came back somewhere else.</summary>
    Teleport,
    /// <summary>Too little was visible for too long, or no path led to a view.</summary>
    Lost,
    /// <summary>No safe step led on from the last pose.</summary>
    Safety,
  }

  /// <summary>What the guard did to the planned pose.</summary>
  public enum Guard {
    /// <summary>Nothing.</summary>
    Idle,
    /// <summary>Shortened the step, or turned it along a surface.</summary>
    Deflected,
    /// <summary>Moved toward the subject.</summary>
    Retreated,
    /// <summary>Found no safe pose. The camera may be touching a surface.</summary>
    Unsafe,
  }

  /// <summary>What to render. Scores, Visible and the occluders are refreshed up to 30 times a second.</summary>
  public unsafe struct View {
    readonly auteur_view raw;

    internal View(auteur_view raw) { this.raw = raw; }

    /// <summary>Where to put the game's camera.</summary>
    public AuteurPose Pose => new AuteurPose(Raw.pose);
    /// <summary>Whether, and why, this frame is a cut.</summary>
    public Cut Cut => (Cut)Raw.cut;
    /// <summary>What was done to keep the camera out of walls.</summary>
    public Guard Guard => (Guard)Raw.guard;
    /// <summary>The id of the shot being filmed.</summary>
    public uint Shot => Raw.shot;
    /// <summary>Multiply the game's time step by this, and not the real one.</summary>
    public double TimeScale => Raw.time_scale;
    /// <summary>The share of the leading subject that is in view, from 0 to 1.</summary>
    public double Visible => Raw.visible;
    /// <summary>How many objects hide its head or chest, up to four.</summary>
    public int OccluderCount => Raw.occluder_count;
    /// <summary>How far to fade that subject: from 0, to 1 when the camera is all but inside it.</summary>
    public double Fade => Raw.fade;
    /// <summary>Along the view, to the head that the shot is of.</summary>
    public double FocusDistance => Raw.focus_distance;
    /// <summary>Turn the movement stick by this, and not by the pose.</summary>
    public double ControlYaw => Raw.control_yaw;
    /// <summary>The weighted mean of the goals' scores.</summary>
    public double Score => Raw.score;
    /// <summary>World queries made by this update.</summary>
    public int Queries => Raw.queries;
    /// <summary>The latest object found to stop queries from one side only, which is a fault in the World.</summary>
    public ulong? OneSided => Raw.has_one_sided != 0 ? Raw.one_sided : (ulong?)null;
    /// <summary>The lens to render with.</summary>
    public Lens Lens => new Lens { FovY = Raw.fov_y, Aspect = Raw.aspect, NearPlane = Raw.near_plane };

    internal const int MaxOccluders = 4;

    /// <summary>The <see cref="Hit.Object"/> of an occluder, for the game to fade.</summary>
    public ulong GetOccluder(int index) {
      var own = Raw;
      if (index < 0 || index >= own.occluder_count) throw new ArgumentOutOfRangeException(nameof(index));
      return own.occluders[index];
    }

    /// <summary>How well one of the shot's goals is met, from 0 to 1.</summary>
    public float GetScore(int goal) {
      var own = Raw;
      if (goal < 0 || goal >= Auteur.Shot.MaxGoals) throw new ArgumentOutOfRangeException(nameof(goal));
      return own.scores[goal];
    }

    internal auteur_view Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_view_default(&own, (UIntPtr)sizeof(auteur_view)).Check();
        return own;
      }
    }
  }

  /// <summary>What made a director cut.</summary>
  public enum Prompt {
    /// <summary>The director gives no reasons.</summary>
    None,
    /// <summary>It is the first shot.</summary>
    Opening,
    /// <summary>Something happened.</summary>
    Event,
    /// <summary>Nothing is happening, and this actor is the likeliest to matter next.</summary>
    Prospect,
    /// <summary>The last shot had run its course.</summary>
    Variety,
    /// <summary>Its subject was out of view.</summary>
    Lost,
    /// <summary>Its subject left the stage.</summary>
    Exit,
  }

  /// <summary>Why a shot was not chosen.</summary>
  public enum Fate {
    /// <summary>Another suited better.</summary>
    Outranked,
    /// <summary>It had no clear view.</summary>
    Blocked,
    /// <summary>It crossed the line of action.</summary>
    CrossesLine,
    /// <summary>It was too like the last.</summary>
    JumpCut,
  }

  /// <summary>A shot that was nearly chosen.</summary>
  public unsafe struct RunnerUp {
    readonly auteur_runner_up raw;

    internal RunnerUp(auteur_runner_up raw) { this.raw = raw; }

    /// <summary>Its name in the style, as a new string. Empty where there were fewer.</summary>
    public string Shot { get { var own = raw; return Text.Decode((IntPtr)own.shot); } }
    /// <summary>How well it would have suited the event.</summary>
    public float Motivation => raw.motivation;
    /// <summary>Why it lost.</summary>
    public Fate Fate => (Fate)raw.fate;
  }

  /// <summary>Why a director chose a shot.</summary>
  public unsafe struct Reason {
    readonly auteur_reason raw;

    internal Reason(auteur_reason raw) { this.raw = raw; }

    /// <summary>What made it cut.</summary>
    public Prompt Prompt => (Prompt)Raw.prompt;
    /// <summary>None if nothing was happening.</summary>
    public EventId Event => new EventId(Raw.@event);
    /// <summary>Whom the shot is of.</summary>
    public ActorId Subject => new ActorId(Raw.subject);
    /// <summary>How well it suited the event: about 1 at best.</summary>
    public float Motivation => Raw.motivation;
    /// <summary>Its name in the style, as a new string.</summary>
    public string Shot { get { var own = Raw; return Text.Decode((IntPtr)own.shot); } }
    /// <summary>The next three, as a new array.</summary>
    public RunnerUp[] GetRunnersUp() =>
        new[] { new RunnerUp(Raw.runners_up_0), new RunnerUp(Raw.runners_up_1), new RunnerUp(Raw.runners_up_2) };

    internal auteur_reason Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_reason_default(&own, (UIntPtr)sizeof(auteur_reason)).Check();
        return own;
      }
    }
  }
}
