// The structs of auteur.h, under their C names. HeaderTests holds this file to the header.
using System;

#pragma warning disable 649  // The library fills these in.

namespace Auteur {
  internal struct auteur_status {
    public int code;
    public IntPtr message;

    public void Check() {
      if (code != 0) throw AuteurException.Of((StatusCode)code, Text.Decode(message));
    }
  }

  internal struct auteur_quat {
    public double x, y, z, w;
  }

  internal struct auteur_pose {
    public Vec3 position;
    public auteur_quat rotation;
  }

  internal struct auteur_optional {
    public double value;
    public int given, unused;

    public static implicit operator double?(auteur_optional own) => own.given != 0 ? own.value : (double?)null;

    public static implicit operator auteur_optional(double? number) =>
        new auteur_optional { value = number ?? 0, given = number.HasValue ? 1 : 0 };
  }

  internal struct auteur_hit {
    public double distance;
    public Vec3 normal;
    public ulong @object;
  }

  internal struct auteur_world_def {
    public uint size;
    public IntPtr user;
    public IntPtr blocked;
    public IntPtr raycast;
    public IntPtr overlaps;
  }

  internal struct auteur_axes {
    public uint size;
    public int left_handed;
    public Vec3 up, forward;
    public double units_per_metre;
    public Vec3 camera_forward, camera_up;
  }

  internal struct auteur_body {
    public uint size;
    public int has_head;
    public Vec3 feet;
    public double yaw, height, radius;
    public Vec3 head;
  }

  internal unsafe struct auteur_event {
    public uint size;
    public int target_count;
    public ulong subject;
    public fixed ulong targets[AuteurEvent.MaxTargets];
    public double start, end, importance;
    public int scenery, kind;
    public auteur_optional closeness, might, involvement, agitation, excitement;
    public IntPtr action;
  }

  internal struct auteur_lens {
    public uint size, unused;
    public double fov_y, aspect, near_plane;
  }

  internal struct auteur_subject {
    public uint size, unused;
    public ulong actor;
    public double bottom;
  }

  internal struct auteur_goal {
    public uint size;
    public int kind, subject;
    public int from;
    public double weight;
    public double share;
    public auteur_optional bearing, elevation;
    public auteur_optional x, y;
    public double look_room;
    public Box box;
  }

  internal struct auteur_motion {
    public uint size;
    public int avoid_obstacles, controller, unused;
    public double max_speed, max_acceleration, max_turn_rate, settle_time, cut_below, cut_after, handheld;
  }

  internal struct auteur_shot_def {
    public uint size, id;
    public int opening, side, has_steer, has_confines;
    public double time_scale, roll;
    public auteur_pose steer;
    public Box confines;
  }

  internal struct auteur_hint {
    public uint size;
    public int through_walls, must_be_visible, unused;
    public Vec3 position;
    public double radius, influence, contribution, decay;
  }

  internal struct auteur_input {
    public uint size;
    public int moving, aiming, unused;
    public double turn, tilt, zoom;
  }

  internal struct auteur_comfort {
    public uint size;
    public int corrections, recentring, hints, cuts, unused;
    public double max_turn_rate, max_acceleration, max_shake;
  }

  internal struct auteur_impulse {
    public uint size;
    public int has_source;
    public double degrees, metres, seconds, frequency;
    public Vec3 source;
    public double range;
  }

  internal unsafe struct auteur_view {
    public uint size, shot;
    public int cut, guard, queries, occluder_count;
    public auteur_pose pose;
    public double fov_y, aspect, near_plane;
    public double time_scale, visible, fade, focus_distance, control_yaw, score;
    public fixed ulong occluders[View.MaxOccluders];
    public fixed float scores[Shot.MaxGoals];
    public ulong one_sided;
    public int has_one_sided, unused;
  }

  internal unsafe struct auteur_runner_up {
    public fixed byte shot[Text.LabelSize];
    public float motivation;
    public int fate;
  }

  internal unsafe struct auteur_reason {
    public uint size;
    public int prompt;
    public ulong @event;
    public ulong subject;
    public fixed byte shot[Text.LabelSize];
    public float motivation;
    public int unused;
    public auteur_runner_up runners_up_0, runners_up_1, runners_up_2;
  }

  internal struct auteur_audition {
    public uint size, shot;
    public int finished, found;
    public auteur_pose pose;
    public double score, visible, lead_visible;
  }
}
