// The functions of auteur.h, under their C names. HeaderTests holds this file to the header.
using System;
using System.Runtime.InteropServices;

namespace Auteur {
  internal static unsafe class Native {
    const string Library = "auteur_c";
    internal const CallingConvention Cdecl = CallingConvention.Cdecl;

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr auteur_version();

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_world_def_default(auteur_world_def* def, UIntPtr size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_world_create(auteur_world_def* def, out IntPtr world);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void auteur_world_destroy(IntPtr world);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_axes_default(auteur_axes* axes, UIntPtr size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_axes_preset(int preset, auteur_axes* axes);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_body_default(auteur_body* body, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_event_default(auteur_event* @event, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_create(out IntPtr stage);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void auteur_stage_destroy(IntPtr stage);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_add(IntPtr stage, byte[] name, out ulong actor);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_remove(IntPtr stage, ulong actor);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_set_axes(IntPtr stage, auteur_axes* axes, Vec3* pivot);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_shift_origin(IntPtr stage, Vec3* offset);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_advance(IntPtr stage, double dt);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_place(IntPtr stage, ulong actor, auteur_body* body);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_teleport(IntPtr stage, ulong actor, auteur_body* body);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_withdraw(IntPtr stage, ulong actor);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_announce(IntPtr stage, auteur_event* @event, out ulong id);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_revise(IntPtr stage, ulong id, auteur_event* @event);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_conclude(IntPtr stage, ulong id);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_time(IntPtr stage, out double time);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_body(IntPtr stage, ulong actor, out int present, auteur_body* body);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_find(IntPtr stage, byte[] name, out ulong actor);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_stage_name(IntPtr stage, ulong actor, out IntPtr name);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_lens_default(auteur_lens* lens, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_style_create(out IntPtr style);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void auteur_style_destroy(IntPtr style);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_style_read(IntPtr style, byte[] text, UIntPtr length, byte[] name,
        byte* error, UIntPtr capacity);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_style_lens(IntPtr style, auteur_lens* lens);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_model_create(out IntPtr model);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void auteur_model_destroy(IntPtr model);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_model_read(IntPtr model, byte[] text, UIntPtr length, byte[] name,
        byte* error, UIntPtr capacity);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void auteur_director_destroy(IntPtr director);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_director_set_aspect(IntPtr director, double aspect);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_director_set_lens(IntPtr director, auteur_lens* lens);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_subject_default(auteur_subject* subject, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_goal_default(auteur_goal* goal, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_motion_default(auteur_motion* motion, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_def_default(auteur_shot_def* def, UIntPtr size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_create(IntPtr style, out IntPtr shot);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_set_def(IntPtr shot, auteur_shot_def* def);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_set_motion(IntPtr shot, auteur_motion* motion);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_add_subject(IntPtr shot, auteur_subject* subject);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_add_goal(IntPtr shot, auteur_goal* goal);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_clear(IntPtr shot);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_compose(IntPtr shot, IntPtr stage, byte[] sentence, byte* error,
        UIntPtr capacity);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_get_def(IntPtr shot, auteur_shot_def* def);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_get_lens(IntPtr shot, auteur_lens* lens);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_get_motion(IntPtr shot, auteur_motion* motion);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_get_counts(IntPtr shot, out int subjects, out int goals);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_get_subject(IntPtr shot, int index, auteur_subject* subject);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_shot_get_goal(IntPtr shot, int index, auteur_goal* goal);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_follow_create(ulong subject, IntPtr style, out IntPtr follow);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_follow_add_companion(IntPtr follow, ulong actor);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_follow_remove_companion(IntPtr follow, ulong actor);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_assist_create(ulong subject, IntPtr style, out IntPtr assist);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_assist_steer(IntPtr assist, auteur_pose* pose);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_assist_cut(IntPtr assist);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_create(ulong subject, IntPtr style, out IntPtr orbit);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_set_shoulder(IntPtr orbit, int side);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_set_first_person(IntPtr orbit, int on);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_lock_on(IntPtr orbit, IntPtr stage, ulong target);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_release(IntPtr orbit);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_yaw(IntPtr orbit, IntPtr stage, out double degrees);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_pitch(IntPtr orbit, out double degrees);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_distance(IntPtr orbit, IntPtr stage, out double distance);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_set_yaw(IntPtr orbit, IntPtr stage, double degrees);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_set_pitch(IntPtr orbit, double degrees);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_orbit_set_distance(IntPtr orbit, IntPtr stage, double distance);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_dolly_create(ulong subject, IntPtr style, out IntPtr dolly);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_dolly_lock_off(IntPtr dolly, IntPtr stage, auteur_pose* pose);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_dolly_stand(IntPtr dolly, IntPtr stage, Vec3* position);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_dolly_lay_rail(IntPtr dolly, IntPtr stage, Vec3* points, UIntPtr count,
        int closed);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_dolly_set_mark(IntPtr dolly, double* share);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_dolly_set_member(IntPtr dolly, IntPtr stage, ulong actor, double weight);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_dolly_remove_member(IntPtr dolly, ulong actor);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_dolly_set_confines(IntPtr dolly, IntPtr stage, Box* box);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_dolly_set_roll(IntPtr dolly, double degrees);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_live_create(IntPtr style, ulong seed, out IntPtr live);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_hint_default(auteur_hint* hint, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_hints_create(IntPtr @base, IntPtr style, out IntPtr hints);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_hints_add(IntPtr hints, IntPtr stage, auteur_hint* hint, out ulong id);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_hints_revise(IntPtr hints, IntPtr stage, ulong id, auteur_hint* hint);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_hints_move(IntPtr hints, IntPtr stage, ulong id, Vec3* position);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_hints_remove(IntPtr hints, ulong id);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_hints_showing(IntPtr hints, ulong id, out int showing);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_hints_lean(IntPtr hints, out double lean);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_adaptive_create(IntPtr @base, IntPtr model, out IntPtr adaptive);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_adaptive_set_strength(IntPtr adaptive, double strength);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_adaptive_set_kind(IntPtr adaptive, IntPtr stage, ulong @object,
        byte[] kind);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_adaptive_enter(IntPtr adaptive, IntPtr stage, byte[] area);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_adaptive_count(IntPtr adaptive, byte[] statistic, double amount);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_adaptive_behaviour(IntPtr adaptive, out IntPtr name);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_adaptive_trust(IntPtr adaptive, out double trust);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_adaptive_save(IntPtr adaptive, out IntPtr bytes, out UIntPtr length);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_adaptive_restore(IntPtr adaptive, byte[] bytes, UIntPtr length,
        byte* error, UIntPtr capacity);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_switcher_create(out IntPtr switcher);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_switcher_add(IntPtr switcher, IntPtr director, int priority,
        double blend);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_switcher_remove(IntPtr switcher, IntPtr director);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_switcher_set_priority(IntPtr switcher, IntPtr director, int priority);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_switcher_set_blend(IntPtr switcher, IntPtr director, double blend);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_switcher_on_air(IntPtr switcher, out IntPtr director);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_input_default(auteur_input* input, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_comfort_default(auteur_comfort* comfort, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_impulse_default(auteur_impulse* impulse, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_view_default(auteur_view* view, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_reason_default(auteur_reason* reason, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_audition_default(auteur_audition* audition, UIntPtr size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_create(ulong seed, out IntPtr camera);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void auteur_camera_destroy(IntPtr camera);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_set_budget(IntPtr camera, int queries);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_set_comfort(IntPtr camera, auteur_comfort* comfort);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_comfort(IntPtr camera, auteur_comfort* comfort);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_set_input(IntPtr camera, auteur_input* input);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_input(IntPtr camera, auteur_input* input);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_shake(IntPtr camera, auteur_impulse* impulse);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_update(IntPtr camera, IntPtr world, IntPtr stage, IntPtr director,
        double game_dt, double real_dt);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_view(IntPtr camera, auteur_view* view);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_reason(IntPtr camera, auteur_reason* reason);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_sketch(IntPtr camera, IntPtr line, IntPtr user);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_audition(IntPtr camera, IntPtr shot);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_audition_result(IntPtr camera, out int exists,
        auteur_audition* audition);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_start_recording(IntPtr camera);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_stop_recording(IntPtr camera);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern auteur_status auteur_camera_drain_recording(IntPtr camera, out IntPtr bytes,
        out UIntPtr length);
  }
}
