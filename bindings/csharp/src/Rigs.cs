using System;
using System.Collections.Generic;
using System.Linq;

namespace Auteur {
  /// <summary>Trails a subject that the player does not steer relative to the picture, and any companions.</summary>
  public sealed class FollowDirector : Director {
    /// <summary>Follows the subject.</summary>
    public FollowDirector(ActorId subject, Style style = null) {
      IntPtr made;
      using (var look = Reading(style)) Native.auteur_follow_create(subject.Value, look, out made).Check();
      Own(made);
    }

    /// <summary>Keeps a further subject in view, as far as the first allows. There is room for seven.</summary>
    public void AddCompanion(ActorId actor) {
      using (var own = Handle.Write()) Native.auteur_follow_add_companion(own, actor.Value).Check();
    }

    /// <summary>Lets a companion go.</summary>
    public void RemoveCompanion(ActorId actor) {
      using (var own = Handle.Write()) Native.auteur_follow_remove_companion(own, actor.Value).Check();
    }

    /// <summary>The distance stays as it is, so a longer lens shows the subject larger.</summary>
    public void SetLens(Lens lens) => WriteLens(lens);
  }

  /// <summary>
  /// For a game that keeps its own rig: the camera takes the nearest safe pose that still shows the subject.
  /// </summary>
  public sealed unsafe class AssistDirector : Director {
    /// <summary>Keeps the subject in view.</summary>
    public AssistDirector(ActorId subject, Style style = null) {
      IntPtr made;
      using (var look = Reading(style)) Native.auteur_assist_create(subject.Value, look, out made).Check();
      Own(made);
    }

    /// <summary>The pose that the rig wants, before each update.</summary>
    public void Steer(AuteurPose pose) {
      var raw = pose.Raw;
      using (var own = Handle.Write()) Native.auteur_assist_steer(own, &raw).Check();
    }

    /// <summary>The rig has cut, so the next pose does not continue the last.</summary>
    public void Cut() {
      using (var own = Handle.Write()) Native.auteur_assist_cut(own).Check();
    }

    /// <summary>The rig has zoomed.</summary>
    public void SetLens(Lens lens) => WriteLens(lens);
  }

  /// <summary>The player's camera. It circles one subject as <see cref="AuteurCamera.Input"/> says.</summary>
  public sealed class OrbitDirector : Director {
    /// <summary>Circles the subject.</summary>
    public OrbitDirector(ActorId subject, Style style = null) {
      IntPtr made;
      using (var look = Reading(style)) Native.auteur_orbit_create(subject.Value, look, out made).Check();
      Own(made);
    }

    /// <summary>Which shoulder it looks over, at first the right. Either is neither.</summary>
    public void SetShoulder(AuteurSide side) {
      using (var own = Handle.Write()) Native.auteur_orbit_set_shoulder(own, (int)side).Check();
    }

    /// <summary>Whether it looks from the subject's head.</summary>
    public void SetFirstPerson(bool on) {
      using (var own = Handle.Write()) Native.auteur_orbit_set_first_person(own, on ? 1 : 0).Check();
    }

    /// <summary>Keeps the target in frame too, in place of any other, until it is released or removed.</summary>
    public void LockOn(Stage stage, ActorId target) {
      using (Lease own = Handle.Write(), on = Reading(stage))
        Native.auteur_orbit_lock_on(own, on, target.Value).Check();
    }

    /// <summary>Lets the target go.</summary>
    public void Release() {
      using (var own = Handle.Write()) Native.auteur_orbit_release(own).Check();
    }

    /// <summary>The direction of view in degrees. It is the yaw of a body that faces the same way.</summary>
    public double GetYaw(Stage stage) {
      double degrees;
      using (Lease own = Handle.Read(), on = Reading(stage)) Native.auteur_orbit_yaw(own, on, out degrees).Check();
      return degrees;
    }

    /// <summary>Degrees by which the view looks up. It is negative when the camera is above its subject.</summary>
    public double GetPitch() {
      double degrees;
      using (var own = Handle.Read()) Native.auteur_orbit_pitch(own, out degrees).Check();
      return degrees;
    }

    /// <summary>The length of the arm in the stage's units, before a wall or a target changes it.</summary>
    public double GetDistance(Stage stage) {
      double distance;
      using (Lease own = Handle.Read(), on = Reading(stage))
        Native.auteur_orbit_distance(own, on, out distance).Check();
      return distance;
    }

    /// <summary>Turns the view at once in the next update.</summary>
    public void SetYaw(Stage stage, double degrees) {
      using (Lease own = Handle.Write(), on = Reading(stage)) Native.auteur_orbit_set_yaw(own, on, degrees).Check();
    }

    /// <summary>Tilts the view at once in the next update, as far as the style's limits.</summary>
    public void SetPitch(double degrees) {
      using (var own = Handle.Write()) Native.auteur_orbit_set_pitch(own, degrees).Check();
    }

    /// <summary>Sets the arm's length at once in the next update, as far as the style's limits.</summary>
    public void SetDistance(Stage stage, double distance) {
      using (Lease own = Handle.Write(), on = Reading(stage))
        Native.auteur_orbit_set_distance(own, on, distance).Check();
    }

    /// <summary>Changes the lens.</summary>
    public void SetLens(Lens lens) => WriteLens(lens);
  }

  /// <summary>A camera that a designer sets up. Until it is given a place, it travels with its subjects.</summary>
  public sealed unsafe class DollyDirector : Director {
    /// <summary>Films the subject, who is the first of its group.</summary>
    public DollyDirector(ActorId subject, Style style = null) {
      IntPtr made;
      using (var look = Reading(style)) Native.auteur_dolly_create(subject.Value, look, out made).Check();
      Own(made);
    }

    /// <summary>A camera that neither moves nor turns, but to be safe. It replaces a tripod or a rail.</summary>
    public void LockOff(Stage stage, AuteurPose pose) {
      var raw = pose.Raw;
      using (Lease own = Handle.Write(), on = Reading(stage)) Native.auteur_dolly_lock_off(own, on, &raw).Check();
    }

    /// <summary>A tripod: it pans and tilts.</summary>
    public void Stand(Stage stage, Vec3 position) {
      using (Lease own = Handle.Write(), on = Reading(stage)) Native.auteur_dolly_stand(own, on, &position).Check();
    }

    /// <summary>A smooth curve through two or more points, or three if it is closed.</summary>
    public void LayRail(Stage stage, IEnumerable<Vec3> points, bool closed = false) {
      Vec3[] all = (points ?? throw new ArgumentNullException(nameof(points))).ToArray();
      // An empty array pins as null, and would be refused for that and not for its length.
      fixed (Vec3* first = all.Length > 0 ? all : new Vec3[1]) {
        using (Lease own = Handle.Write(), on = Reading(stage))
          Native.auteur_dolly_lay_rail(own, on, first, (UIntPtr)all.Length, closed ? 1 : 0).Check();
      }
    }

    /// <summary>
    /// Where to be on the rail, from 0 to 1 of its length. With null, as at first: nearest to the subjects.
    /// </summary>
    public void SetMark(double? share) {
      double mark = share.GetValueOrDefault();
      using (var own = Handle.Write()) Native.auteur_dolly_set_mark(own, share.HasValue ? &mark : null).Check();
    }

    /// <summary>Adds to the group, of up to 16, or changes a weight. Heavier is nearer the centre.</summary>
    public void SetMember(Stage stage, ActorId actor, double weight = 1) {
      using (Lease own = Handle.Write(), on = Reading(stage))
        Native.auteur_dolly_set_member(own, on, actor.Value, weight).Check();
    }

    /// <summary>Takes an actor out of the group.</summary>
    public void RemoveMember(ActorId actor) {
      using (var own = Handle.Write()) Native.auteur_dolly_remove_member(own, actor.Value).Check();
    }

    /// <summary>Keeps the camera in a box, or with null frees it.</summary>
    public void SetConfines(Stage stage, Box? box) {
      Box confines = box.GetValueOrDefault();
      using (Lease own = Handle.Write(), on = Reading(stage))
        Native.auteur_dolly_set_confines(own, on, box.HasValue ? &confines : null).Check();
    }

    /// <summary>Leans the camera to its right.</summary>
    public void SetRoll(double degrees) {
      using (var own = Handle.Write()) Native.auteur_dolly_set_roll(own, degrees).Check();
    }

    /// <summary>Changes the lens.</summary>
    public void SetLens(Lens lens) => WriteLens(lens);
  }
}
