using System;

namespace Auteur {
  /// <summary>What the player is doing in one frame. The next update uses up the turn, tilt and zoom.</summary>
  public unsafe struct AuteurInput {
    auteur_input raw;

    internal AuteurInput(auteur_input raw) { this.raw = raw; }

    /// <summary>Degrees to the right.</summary>
    public double Turn { get => Raw.turn; set { raw = Raw; raw.turn = value; } }
    /// <summary>Degrees up.</summary>
    public double Tilt { get => Raw.tilt; set { raw = Raw; raw.tilt = value; } }
    /// <summary>1 halves the distance, and -1 doubles it.</summary>
    public double Zoom { get => Raw.zoom; set { raw = Raw; raw.zoom = value; } }
    /// <summary>The movement stick is held.</summary>
    public bool Moving { get => Raw.moving != 0; set { raw = Raw; raw.moving = value ? 1 : 0; } }
    /// <summary>Corrections keep the point at the middle of the frame where it is.</summary>
    public bool Aiming { get => Raw.aiming != 0; set { raw = Raw; raw.aiming = value ? 1 : 0; } }

    internal auteur_input Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_input_default(&own, (UIntPtr)sizeof(auteur_input)).Check();
        return own;
      }
    }
  }

  /// <summary>A player's limits on all that the camera does by itself. Only safety overrides them.</summary>
  public unsafe struct Comfort {
    auteur_comfort raw;

    internal Comfort(auteur_comfort raw) { this.raw = raw; }

    /// <summary>Degrees a second, above 0.</summary>
    public double MaxTurnRate { get => Raw.max_turn_rate; set { raw = Raw; raw.max_turn_rate = value; } }
    /// <summary>m/s², above 0.</summary>
    public double MaxAcceleration { get => Raw.max_acceleration; set { raw = Raw; raw.max_acceleration = value; } }
    /// <summary>Degrees, of hand-held sway and impulses together. 0 turns both off.</summary>
    public double MaxShake { get => Raw.max_shake; set { raw = Raw; raw.max_shake = value; } }
    /// <summary>Of a steered pose, to show its subjects.</summary>
    public bool Corrections { get => Raw.corrections != 0; set { raw = Raw; raw.corrections = value ? 1 : 0; } }
    /// <summary>Swinging back behind the subject.</summary>
    public bool Recentring { get => Raw.recentring != 0; set { raw = Raw; raw.recentring = value ? 1 : 0; } }
    /// <summary>Turning the view toward something else.</summary>
    public bool Hints { get => Raw.hints != 0; set { raw = Raw; raw.hints = value ? 1 : 0; } }
    /// <summary>To regain a lost subject.</summary>
    public bool Cuts { get => Raw.cuts != 0; set { raw = Raw; raw.cuts = value ? 1 : 0; } }

    internal auteur_comfort Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_comfort_default(&own, (UIntPtr)sizeof(auteur_comfort)).Check();
        return own;
      }
    }
  }

  /// <summary>A blow that shakes the camera and dies away.</summary>
  public unsafe struct Impulse {
    auteur_impulse raw;

    /// <summary>How far it turns at first, up to 20.</summary>
    public double Degrees { get => Raw.degrees; set { raw = Raw; raw.degrees = value; } }
    /// <summary>How far it moves at first, up to 1.</summary>
    public double Metres { get => Raw.metres; set { raw = Raw; raw.metres = value; } }
    /// <summary>How long it lasts, up to 60.</summary>
    public double Seconds { get => Raw.seconds; set { raw = Raw; raw.seconds = value; } }
    /// <summary>Hz, up to 60.</summary>
    public double Frequency { get => Raw.frequency; set { raw = Raw; raw.frequency = value; } }
    /// <summary>If given, it weakens with the distance from here.</summary>
    public Vec3? Source {
      get => Raw.has_source != 0 ? Raw.source : (Vec3?)null;
      set { raw = Raw; raw.has_source = value.HasValue ? 1 : 0; raw.source = value.GetValueOrDefault(); }
    }
    /// <summary>Metres from the source at which nothing is left of it.</summary>
    public double Range { get => Raw.range; set { raw = Raw; raw.range = value; } }

    internal auteur_impulse Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_impulse_default(&own, (UIntPtr)sizeof(auteur_impulse)).Check();
        return own;
      }
    }
  }

  /// <summary>How the trial of a shot is going.</summary>
  public unsafe struct Audition {
    readonly auteur_audition raw;

    internal Audition(auteur_audition raw) { this.raw = raw; }

    /// <summary>The id of the shot on trial.</summary>
    public uint Shot => Raw.shot;
    /// <summary>Until then, the rest is the best so far.</summary>
    public bool Finished => Raw.finished != 0;
    /// <summary>Whether there is a safe pose at all.</summary>
    public bool Found => Raw.found != 0;
    /// <summary>The best pose found.</summary>
    public AuteurPose Pose => new AuteurPose(Raw.pose);
    /// <summary>As <see cref="View.Score"/> would be there.</summary>
    public double Score => Raw.score;
    /// <summary>The least share in view, now or in the next half second, of a subject that should be seen.</summary>
    public double Visible => Raw.visible;
    /// <summary>The same, of the leading subject alone.</summary>
    public double LeadVisible => Raw.lead_visible;

    internal auteur_audition Raw {
      get {
        var own = raw;
        if (own.size == 0) Native.auteur_audition_default(&own, (UIntPtr)sizeof(auteur_audition)).Check();
        return own;
      }
    }
  }

  /// <summary>What a debug line shows.</summary>
  public enum Ink {
    /// <summary>Where a subject is expected to go.</summary>
    Forecast,
    /// <summary>The camera's plan.</summary>
    Plan,
    /// <summary>A rival of the plan.</summary>
    Candidate,
    /// <summary>A clear line of sight.</summary>
    Sight,
    /// <summary>A blocked one.</summary>
    BlockedSight,
    /// <summary>The correction of a steered pose.</summary>
    Correction,
    /// <summary>The camera's frame.</summary>
    Frame,
  }
}
