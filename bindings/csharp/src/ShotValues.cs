using System;

namespace Auteur {
  /// <summary>How a shot takes over from the one before.</summary>
  public enum Opening {
    /// <summary>At once.</summary>
    Cut,
    /// <summary>By moving there.</summary>
    Blend,
  }

  /// <summary>A shoulder, or a side of the line from a shot's first subject to its second.</summary>
  public enum AuteurSide {
    /// <summary>No side is asked for.</summary>
    Either,
    /// <summary>As the first subject would see it, the left.</summary>
    Left,
    /// <summary>And the right.</summary>
    Right,
  }

  /// <summary>What moves the camera.</summary>
  public enum Controller {
    /// <summary>Looks ahead, and plans its own smooth motion.</summary>
    Planner,
    /// <summary>Burelli 2012, for comparison: chases the best viewpoint now.</summary>
    Burelli,
  }

  /// <summary>What a goal is about.</summary>
  public enum GoalKind {
    /// <summary>How much of the subject is in frame and unoccluded.</summary>
    Visibility,
    /// <summary>How large the subject is on screen.</summary>
    Size,
    /// <summary>Where the camera stands, as the subject sees it.</summary>
    Vantage,
    /// <summary>Where the subject's head is on screen.</summary>
    ScreenPosition,
    /// <summary>Where the camera may be.</summary>
    Region,
  }

  /// <summary>What counts as a subject's front.</summary>
  public enum VantageFrom {
    /// <summary>The way that it faces.</summary>
    Facing,
    /// <summary>The line to the other of the shot's first two subjects.</summary>
    Line,
  }

  /// <summary>What the camera sees through.</summary>
  public unsafe struct Lens {
    auteur_lens raw;

    internal Lens(auteur_lens raw) { this.raw = raw; }

    /// <summary>Degrees, from 1 to 170.</summary>
    public double FovY { get => Raw.fov_y; set { raw = Raw; raw.fov_y = value; } }
    /// <summary>The frame's width over its height.</summary>
    public double Aspect { get => Raw.aspect; set { raw = Raw; raw.aspect = value; } }
    /// <summary>Metres. The View may shorten it beside a wall.</summary>
    public double NearPlane { get => Raw.near_plane; set { raw = Raw; raw.near_plane = value; } }

    internal auteur_lens Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_lens_default(&own, (UIntPtr)sizeof(auteur_lens)).Check();
        return own;
      }
    }
  }

  /// <summary>Limits on how the camera moves.</summary>
  public unsafe struct AuteurMotion {
    auteur_motion raw;

    internal AuteurMotion(auteur_motion raw) { this.raw = raw; }

    /// <summary>m/s. Below the subject's speed, the camera falls behind and cuts.</summary>
    public double MaxSpeed { get => Raw.max_speed; set { raw = Raw; raw.max_speed = value; } }
    /// <summary>m/s². Lower is gentler, and loses a darting subject.</summary>
    public double MaxAcceleration { get => Raw.max_acceleration; set { raw = Raw; raw.max_acceleration = value; } }
    /// <summary>Degrees a second. Lower lets a close subject leave the frame.</summary>
    public double MaxTurnRate { get => Raw.max_turn_rate; set { raw = Raw; raw.max_turn_rate = value; } }
    /// <summary>Seconds to come to rest. Shorter follows closer, and passes on more shake.</summary>
    public double SettleTime { get => Raw.settle_time; set { raw = Raw; raw.settle_time = value; } }
    /// <summary>Cut when less than this share of the leading subject is visible. 0: never.</summary>
    public double CutBelow { get => Raw.cut_below; set { raw = Raw; raw.cut_below = value; } }
    /// <summary>Seconds for which the view must stay that poor first.</summary>
    public double CutAfter { get => Raw.cut_after; set { raw = Raw; raw.cut_after = value; } }
    /// <summary>Off, the camera passes through walls and makes no promise of safety.</summary>
    public bool AvoidObstacles {
      get => Raw.avoid_obstacles != 0;
      set { raw = Raw; raw.avoid_obstacles = value ? 1 : 0; }
    }
    /// <summary>Degrees of slow sway, from 0 to 20. About 0.5 is a steady hand.</summary>
    public double Handheld { get => Raw.handheld; set { raw = Raw; raw.handheld = value; } }
    /// <summary>What moves the camera.</summary>
    public Controller Controller { get => (Controller)Raw.controller; set { raw = Raw; raw.controller = (int)value; } }

    internal auteur_motion Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_motion_default(&own, (UIntPtr)sizeof(auteur_motion)).Check();
        return own;
      }
    }
  }

  /// <summary>An actor in a shot.</summary>
  public unsafe struct Subject {
    auteur_subject raw;

    internal Subject(auteur_subject raw) { this.raw = raw; }

    /// <summary>Who it is.</summary>
    public ActorId Actor { get => new ActorId(Raw.actor); set { raw = Raw; raw.actor = value.Value; } }
    /// <summary>The share of its height below which it need not be seen: 0 is the feet, 0.8 the shoulders.</summary>
    public double Bottom { get => Raw.bottom; set { raw = Raw; raw.bottom = value; } }

    internal auteur_subject Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_subject_default(&own, (UIntPtr)sizeof(auteur_subject)).Check();
        return own;
      }
    }
  }

  /// <summary>One thing that a shot wants. The static methods make each kind.</summary>
  public unsafe struct Goal {
    auteur_goal raw;

    internal Goal(auteur_goal raw) { this.raw = raw; }

    /// <summary>Which of the other properties count.</summary>
    public GoalKind Kind { get => (GoalKind)Raw.kind; set { raw = Raw; raw.kind = (int)value; } }
    /// <summary>An index into the shot's subjects, or <see cref="AllSubjects"/>.</summary>
    public int Subject { get => Raw.subject; set { raw = Raw; raw.subject = value; } }
    /// <summary>0 or more. Only the ratios between weights matter.</summary>
    public double Weight { get => Raw.weight; set { raw = Raw; raw.weight = value; } }
    /// <summary>Visibility: 1 is in full view, 0 is hidden. Size: the body's height over the frame's.</summary>
    public double Share { get => Raw.share; set { raw = Raw; raw.share = value; } }
    /// <summary>Vantage: degrees from its front. 90 is at its left, 180 behind it. Null is free.</summary>
    public double? Bearing { get => Raw.bearing; set { raw = Raw; raw.bearing = value; } }
    /// <summary>Vantage: degrees above its level, from -89 to 89. Null is free.</summary>
    public double? Elevation { get => Raw.elevation; set { raw = Raw; raw.elevation = value; } }
    /// <summary>Vantage: what counts as its front.</summary>
    public VantageFrom From { get => (VantageFrom)Raw.from; set { raw = Raw; raw.from = (int)value; } }
    /// <summary>Screen position: from -1 to 1, the right. Null is free.</summary>
    public double? X { get => Raw.x; set { raw = Raw; raw.x = value; } }
    /// <summary>Screen position: from -1 to 1, the top. Null is free.</summary>
    public double? Y { get => Raw.y; set { raw = Raw; raw.y = value; } }
    /// <summary>Screen position: from 0 to 1, how far X moves to leave room in front of a profile.</summary>
    public double LookRoom { get => Raw.look_room; set { raw = Raw; raw.look_room = value; } }
    /// <summary>Region: where the camera may be.</summary>
    public Box Box { get => Raw.box; set { raw = Raw; raw.box = value; } }

    /// <summary>As a Subject: each subject for visibility, and the group as one for the other kinds.</summary>
    public const int AllSubjects = -1;

    /// <summary>Wants this share of the subject in view.</summary>
    public static Goal Visibility(double share = 1, int subject = 0, double weight = 1) =>
        new Goal { Kind = GoalKind.Visibility, Share = share, Subject = subject, Weight = weight };

    /// <summary>Wants the subject to be this share of the frame's height.</summary>
    public static Goal Size(double share, int subject = 0, double weight = 1) =>
        new Goal { Kind = GoalKind.Size, Share = share, Subject = subject, Weight = weight };

    /// <summary>Wants the camera at these angles to the subject.</summary>
    public static Goal Vantage(double? bearing = null, double? elevation = null, VantageFrom from = VantageFrom.Facing,
                               int subject = 0, double weight = 1) => new Goal {
      Kind = GoalKind.Vantage, Bearing = bearing, Elevation = elevation, From = from, Subject = subject, Weight = weight
    };

    /// <summary>Wants the subject's head at this place on screen.</summary>
    public static Goal ScreenPosition(double? x = null, double? y = null, double lookRoom = 0, int subject = 0,
                                      double weight = 1) => new Goal {
      Kind = GoalKind.ScreenPosition, X = x, Y = y, LookRoom = lookRoom, Subject = subject, Weight = weight
    };

    /// <summary>Wants the camera in this box.</summary>
    public static Goal Region(Box box, double weight = 1) =>
        new Goal { Kind = GoalKind.Region, Box = box, Weight = weight };

    internal auteur_goal Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_goal_default(&own, (UIntPtr)sizeof(auteur_goal)).Check();
        return own;
      }
    }
  }
}
