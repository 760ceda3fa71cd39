// Calls every function of the C interface in any order, with arguments made up from their types. Each must give a
// status. A view must be finite, and what was recorded must play back exactly.
#include <algorithm>
#include <cstdio>
#include <memory>
#include <tuple>
#include <utility>

#include "auteur/auteur_embree.h"
#include "capi/handles.hpp"
#include "grammar/library.hpp"
#include "record/playback.hpp"
#include "style/hint_rules.hpp"
#include "wild.hpp"

namespace auteur {
namespace {

void require(bool kept, const char* promise) {
  if (kept) return;
  std::fprintf(stderr, "broken: %s\n", promise);
  std::abort();
}

constexpr std::array words{
    "ann",
    "bob",
    "",
    "say",
    "attack",
    "fuel",
    "cave",
    "jumps",
    "CU on ann",
    "MS on ann screenleft and bob screenright",
    "OTS on ann and bob",
    "high angle ELS on bob back",
    "POV ann on bob",
    "\xff\xfe",
    "follow.distance = 0.1",
    "follow = {distance = 1000, visibility_weight = 0, size_weight = 1e6}",
    "lens = {fov_y = 170, near_plane = 100}",
    "lens = {fov_y = 1, near_plane = 0.001}",
    "motion = {controller = 'burelli'}",
    "motion = {max_speed = 0.001, settle_time = 60}",
    "motion = {avoid_obstacles = false, handheld = 20, max_acceleration = 1e6, settle_time = 0.1}",
    "dolly.fit = 'zoom'",
    "dolly = {fit = 'dolly', damping_x = 0, look_ahead = 5}",
    "orbit = {shoulder = 10, max_turn = 0, height = 2}",
    "live.may_change_time = true",
    "switcher = {choose = 'view', wait = 0, min_shot_length = 0}",
    "lens = {orthographic = true, ortho_height = 0.01}",
    "orbit.distance",
    "dolly.fit",
    "zoom",
    "version = 1\nstatistics = ['jumps']\nmean_speed = 4\nmax_far = 0.2\nshortest_stay = 0\n[[areas]]\nname = "
    "'cave'\ncommonest = 'slow'\n"
    "[[areas.behaviours]]\nname = 'slow'\nspeed = 3\nfar = 0.1\nkinds = ['avatar', 'fuel']\nshares = [0.5, "
    "0.2]\n[end]"};

/// The plane y = 0 and a wall at x = 2, or else answers with no sense in them.
struct Physics {
  static int32_t raycast(void* user, const auteur_vec3* from, const auteur_vec3* along, double length,
                         uint32_t /*mask*/, auteur_hit* hit) {
    require(std::isfinite(from->x + from->y + from->z + along->x + along->y + along->z + length), "rays are finite");
    if (Wild* wild = static_cast<Wild*>(user)) {
      *hit = {wild->number(), {wild->number(), wild->number(), wild->number()}, 1};
      return wild->integer();
    }
    const double floor = -from->y / along->y, wall = (2 - from->x) / along->x;
    *hit =
        floor >= 0 && !(wall >= 0 && wall < floor) ? auteur_hit{floor, {0, 1, 0}, 1} : auteur_hit{wall, {1, 0, 0}, 2};
    return hit->distance >= 0 && hit->distance <= length;
  }
  static int32_t overlaps(void* user, const auteur_vec3* centre, double radius, uint32_t /*mask*/) {
    require(std::isfinite(centre->x + centre->y + centre->z + radius), "spheres are finite");
    return user != nullptr ? static_cast<Wild*>(user)->integer()
                           : std::min(std::abs(centre->y), std::abs(centre->x - 2)) <= radius;
  }
};

/// The handles of one type that are alive. A call that makes one writes it to `made`.
template <class Handle, void (*destroy)(Handle*), std::size_t Size>
struct Pool {
  using Type = Handle;
  Pool() = default;
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool() { std::ranges::for_each(handles, destroy); }
  void take_in(Wild& wild, bool may_replace) {
    if (made != nullptr && may_replace) std::swap(wild.pick(handles), made);
    destroy(std::exchange(made, nullptr));
  }

  std::array<Handle*, Size> handles{};
  Handle* made = nullptr;
};

using Pools =
    std::tuple<Pool<auteur_world, auteur_world_destroy, 2>, Pool<auteur_stage, auteur_stage_destroy, 2>,
               Pool<auteur_camera, auteur_camera_destroy, 1>, Pool<auteur_director, auteur_director_destroy, 12>,
               Pool<auteur_style, auteur_style_destroy, 1>, Pool<auteur_model, auteur_model_destroy, 1>,
               Pool<auteur_take, auteur_take_destroy, 2>, Pool<auteur_editor, auteur_editor_destroy, 1>,
               Pool<auteur_edit, auteur_edit_destroy, 1>>;

template <class Handle, std::size_t Index = 0>
constexpr std::size_t pool_of() {
  if constexpr (Index < std::tuple_size_v<Pools>) {
    if constexpr (!std::is_same_v<typename std::tuple_element_t<Index, Pools>::Type, Handle>)
      return pool_of<Handle, Index + 1>();
  }
  return Index;
}
template <class T>
concept IsHandle = pool_of<T>() < std::tuple_size_v<Pools>;

constexpr auto defaults = std::make_tuple(
    auteur_world_def_default, auteur_axes_default, auteur_body_default, auteur_event_default, auteur_lens_default,
    auteur_subject_default, auteur_goal_default, auteur_motion_default, auteur_shot_def_default, auteur_hint_default,
    auteur_input_default, auteur_comfort_default, auteur_impulse_default, auteur_view_default, auteur_reason_default,
    auteur_audition_default, auteur_convex_default, auteur_actor_history_default, auteur_setting_default,
    auteur_custom_def_default, auteur_mesh_default, auteur_mount_default, auteur_take_limits_default,
    auteur_edit_request_default, auteur_edited_shot_default, auteur_term_default, auteur_term_score_default);

class Caller {
 public:
  explicit Caller(std::span<const std::uint8_t> bytes) : wild(bytes) {
    const auteur_world_def def{sizeof def, nullptr, nullptr, Physics::raycast, Physics::overlaps};
    auteur_world_create(&def, all<auteur_world>().data());
    auteur_mesh_world_create(&all<auteur_world>()[1]);
    auteur_camera_create(0, all<auteur_camera>().data());
    auteur_style_create(all<auteur_style>().data());
    // Reading the standard shots and rules anew would take most of each run.
    static const Style prepared{.live = {ShotLibrary::standard()}, .hints = {HintRules::standard()}};
    auteur_style* style = &(*all<auteur_style>()[0] = {prepared});
    auteur_model_create(all<auteur_model>().data());
    auteur_model_read(all<auteur_model>()[0], words.back(), std::strlen(words.back()), nullptr, nullptr, 0);
    for (auteur_stage*& stage : all<auteur_stage>()) {
      auteur_stage_create(&stage);
      for (std::size_t actor = 0; actor < 3; ++actor) auteur_stage_add(stage, words[actor], &ids_[actor]);
    }
    auto& directors = all<auteur_director>();
    auteur_follow_create(ids_[0], nullptr, directors.data());
    auteur_shot_create(nullptr, &directors[1]);
    auteur_assist_create(ids_[0], nullptr, &directors[2]);
    auteur_orbit_create(ids_[0], nullptr, &directors[3]);
    auteur_dolly_create(ids_[0], nullptr, &directors[4]);
    auteur_live_create(style, 0, &directors[5]);
    auteur_hints_create(directors[0], style, &directors[6]);
    auteur_adaptive_create(directors[3], all<auteur_model>()[0], &directors[7]);
    auteur_switcher_create(&directors[8]);
    const auteur_custom_def custom{sizeof custom, this, direct};
    auteur_custom_create(&custom, nullptr, &directors[9]);
    auteur_replay_create(nullptr, &directors[10]);
    const auteur_take_limits small{sizeof small, 4, 2, 10, 4, 2};
    auteur_take_create(&small, all<auteur_take>().data());
    auteur_editor_create(all<auteur_editor>().data());
  }

  template <class Result, class... Arguments>
  void call(Result (*function)(Arguments...)) {
    if constexpr (std::is_same_v<Result, auteur_status>) {
      if (depth_ == 0) scratch_.clear();
      extent_.reset();
      const auteur_status status = std::apply(function, std::tuple<Arguments...>{argument<Arguments>()...});
      require(status.code >= AUTEUR_OK && status.code <= AUTEUR_BUSY, "a status has a known code");
      require((status.code == AUTEUR_OK) == (std::strlen(status.message) == 0), "a refusal has a message");
      std::apply([&](auto&... pool) { (pool.take_in(wild, depth_ == 0), ...); }, pools_);
    } else if constexpr (sizeof...(Arguments) == 1) {
      if (depth_ > 0) return;  // A callback must destroy nothing that is in use.
      (function(std::exchange(wild.pick(all<std::remove_pointer_t<Arguments>>()), nullptr)), ...);
    }
  }

  /// Some frames of ordinary play, in whatever state the other calls have left things.
  void play() {
    auteur_stage* stage = all<auteur_stage>()[0];
    auteur_camera* camera = all<auteur_camera>()[0];
    auteur_director* director = wild.pick(all<auteur_director>());
    const bool recorded = wild.one_in(8) && auteur_camera_start_recording(camera).code == AUTEUR_OK;
    const double dt = wild.one_in(8) ? wild.number() : 1.0 / 30, speed = wild.number();
    for (std::size_t frames = 1 + wild.below(24); frames > 0; --frames) {
      auteur_stage_advance(stage, dt);
      for (std::size_t actor = 0; actor < 3; ++actor) {
        auteur_body body;
        int32_t present = 0;
        auteur_body_default(&body, sizeof body);
        body.feet.x = -static_cast<double>(actor);
        auteur_stage_body(stage, ids_[actor], &present, &body);
        body.feet.z += speed / static_cast<double>(4 + actor);
        auteur_stage_place(stage, ids_[actor], &body);
      }
      auteur_take_record(all<auteur_take>()[0], stage);
      if (auteur_camera_update(camera, wild.pick(all<auteur_world>()), stage, director, dt, dt).code == AUTEUR_OK)
        check_view();
    }
    if (recorded) check_recording(camera);
  }

  /// A kill cam of what has been played, which is stopped at any point of its editing.
  void replay() {
    auteur_editor* editor = all<auteur_editor>()[0];
    auteur_director* director = all<auteur_director>()[10];
    auteur_camera* camera = all<auteur_camera>()[0];
    const auteur_world* world = wild.pick(all<auteur_world>());
    auteur_editor_begin(editor, all<auteur_take>()[0], pointer<const auteur_edit_request>(), all<auteur_style>()[0], 0,
                        nullptr, 0);
    for (std::size_t turns = wild.below(8); turns > 0; --turns) auteur_editor_advance(editor, world, 2000);
    auteur_replay_play(director, editor, nullptr, 0);
    const bool recorded = wild.one_in(4) && auteur_camera_start_recording(camera).code == AUTEUR_OK;
    for (std::size_t frames = 1 + wild.below(24); frames > 0; --frames) {
      wild.one_in(16) ? auteur_replay_seek(director, wild.number()) : auteur_replay_advance(director, 0.1);
      if (auteur_camera_update_replay(camera, world, director).code == AUTEUR_OK) check_view();
    }
    if (recorded) check_recording(camera);
  }

  void check_view() {
    auteur_view view{.size = sizeof view};
    if (auteur_camera_view(all<auteur_camera>()[0], &view).code != AUTEUR_OK) return;
    const auto [at, turn] = view.pose;
    require(std::isfinite(at.x + at.y + at.z), "a position is finite");
    require(std::abs(turn.x * turn.x + turn.y * turn.y + turn.z * turn.z + turn.w * turn.w - 1) < 0.05,
            "a rotation is a unit");
    require(view.fov_y > 0 && view.fov_y < 180 && view.near_plane >= 0, "a lens is one");
    require(std::isfinite(view.score + view.visible + view.fade + view.focus_distance + view.control_yaw),
            "a view's figures are finite");
  }

  void call_any();

  Wild wild;

 private:
  /// A custom director makes a few calls of any kind, in the middle of the call that reached it.
  static auteur_bool direct(void* user, auteur_director* shot, const auteur_stage* /*stage*/, auteur_camera* /*camera*/,
                            double /*game_dt*/, double /*real_dt*/) {
    auto& caller = *static_cast<Caller*>(user);
    const capi::ScopedValue deeper(caller.depth_, caller.depth_ + 1);
    for (std::size_t left = caller.depth_ < 3 ? caller.wild.below(4) : 0; left > 0; --left) caller.call_any();
    auteur_shot_copy_from(shot, caller.wild.pick(caller.all<auteur_director>()));
    return !caller.wild.one_in(16);
  }

  template <class Handle>
  auto all() -> decltype(std::tuple_element_t<pool_of<Handle>(), Pools>::handles)& {
    return std::get<pool_of<Handle>()>(pools_).handles;
  }

  static void check_recording(auteur_camera* camera) {
    const char* bytes = nullptr;
    size_t length = 0;
    auteur_camera_stop_recording(camera);
    auteur_camera_drain_recording(camera, &bytes, &length);
    const std::string_view drained(bytes, length);
    const std::size_t start = drained.rfind(recording_magic);
    if (start == std::string_view::npos) return;  // A custom director has drained the recording's start.
    PlaybackReport report;
    std::string error;
    require(play_back(drained.substr(start), [](const RecordedUpdate&) {}, report, error), "a recording opens");
    require(!report.divergence, "a recording plays back exactly");
  }

  template <class T>
  T argument() {
    // A size always follows the buffer that it measures.
    const std::optional<std::size_t> extent = std::exchange(extent_, std::nullopt);
    if constexpr (std::is_same_v<T, double>) {
      return wild.number();
    } else if constexpr (std::is_same_v<T, int32_t>) {
      return wild.integer();
    } else if constexpr (std::is_integral_v<T>) {
      if (extent) return wild.one_in(8) ? *extent / (1 + wild.below(9)) : *extent;
      return id();
    } else {
      if (!wild.one_in(32)) return pointer<std::remove_pointer_t<T>>();
      extent_ = wild.below(3);
      return nullptr;
    }
  }

  std::uint64_t id() { return wild.one_in(16) ? wild.bits<std::uint64_t>() : wild.pick(ids_); }

  template <class T>
  T* pointer() {
    using Plain = std::remove_const_t<T>;
    if constexpr (IsHandle<Plain>) {
      return wild.pick(all<Plain>());
    } else if constexpr (std::is_pointer_v<T> && IsHandle<std::remove_pointer_t<T>>) {
      return &std::get<pool_of<std::remove_pointer_t<T>>()>(pools_).made;
    } else if constexpr (std::is_function_v<T>) {
      return [](void*, const auteur_vec3* from, const auteur_vec3* to, int32_t) {
        require(from != to, "a line has two ends");
      };
    } else if constexpr (std::is_void_v<T>) {
      return nullptr;
    } else if constexpr (std::is_same_v<T, const char>) {
      const char* word = wild.pick(words);
      extent_ = std::strlen(word);
      return word;
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
      return &wild.pick(ids_);
    } else {
      const bool listed = std::is_same_v<T, char> || std::is_same_v<T, const auteur_vec3>;
      const std::size_t count = std::is_same_v<T, const double> ? settings().size() : listed ? 1 + wild.below(8) : 1;
      const auto values = std::make_shared<std::vector<Plain>>(count);
      scratch_.push_back(values);
      if constexpr (std::is_class_v<T> || std::is_same_v<T, const double>)
        std::ranges::for_each(*values, [&](Plain& value) { make_up(value); });
      extent_ = requires(T value) { value.size; } && !std::is_const_v<T> ? sizeof(T) : count;
      return values->data();
    }
  }

  template <class T>
  void make_up(T& value) {
    if constexpr (requires { value.size; }) std::get<auteur_status (*)(T*, size_t)>(defaults)(&value, sizeof value);
    if constexpr (std::is_same_v<T, auteur_pose>) value = {{0, 2, 4}, {0, 0, 0, 1}};
    if constexpr (std::is_same_v<T, auteur_subject>) value.actor = id();
    if constexpr (std::is_same_v<T, auteur_edit_request>) value.subject = wild.one_in(2) ? id() : 0;
    if constexpr (std::is_same_v<T, auteur_event>)
      value.subject = id(), value.targets[0] = id(), value.target_count = static_cast<int32_t>(wild.below(2));
    if constexpr (std::is_same_v<T, auteur_world_def>) {
      value = {sizeof value, wild.one_in(2) ? &wild : nullptr, nullptr, Physics::raycast,
               wild.one_in(8) ? nullptr : Physics::overlaps};
    } else if constexpr (std::is_same_v<T, auteur_custom_def>) {
      value = {sizeof value, this, wild.one_in(8) ? nullptr : direct};
    } else {
      scribble(std::as_writable_bytes(std::span(&value, 1)));
    }
    repair(value);
  }

  /// Puts right what a caller may not get wrong, such as a pointer, and what would only make a run slow.
  template <class T>
  void repair(T& value) {
    if constexpr (std::is_same_v<T, auteur_take_limits>) {
      value.actors %= 20, value.events %= 300, value.removed_actors %= 100;
      if (std::isfinite(value.seconds)) value.seconds = std::fmod(value.seconds, 5);
    }
    if constexpr (std::is_same_v<T, auteur_convex>) {
      value.points = pointer<const auteur_vec3>();
      value.point_count = wild.below(extent_.value_or(0) + 1);
    }
    if constexpr (std::is_same_v<T, auteur_mesh>) {
      static constexpr std::array<std::uint32_t, 9> indices{0, 1, 2, 0, 2, 3, 1, 4, 7};
      value.vertices = pointer<const auteur_vec3>(), value.indices = indices.data();
      value.vertex_count = extent_.value_or(0), value.index_count = wild.below(indices.size() + 1);
    }
    if constexpr (std::is_same_v<T, auteur_event>) {
      for (const char** text : {&value.action, &value.anchor}) *text = wild.one_in(16) ? nullptr : wild.pick(words);
    }
  }

  void scribble(std::span<std::byte> bytes) {
    const auto overwrite = [&](auto value) {
      std::memcpy(&bytes[wild.below(bytes.size() / sizeof value) * sizeof value], &value, sizeof value);
    };
    for (std::size_t changes = wild.below(8); changes > 0; --changes)
      wild.one_in(4) ? overwrite(wild.integer()) : overwrite(wild.number());
  }

  Pools pools_;
  std::array<std::uint64_t, 6> ids_{};
  std::vector<std::shared_ptr<void>> scratch_;
  std::optional<std::size_t> extent_;
  int depth_ = 0;  // How many callbacks are under way.
};

#define AUTEUR_FUNCTION(name) +[](Caller& caller) { caller.call(name); },
const std::array calls{
#include "c_functions.inc"
};

void Caller::call_any() { wild.pick(calls)(*this); }

}  // namespace
}  // namespace auteur

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  auteur::Caller caller({data, size});
  while (!caller.wild.spent()) {
    const std::size_t choice = caller.wild.below(auteur::calls.size() + 12);
    if (choice < auteur::calls.size()) {
      auteur::calls[choice](caller);
    } else {
      choice < auteur::calls.size() + 9 ? caller.play() : caller.replay();
    }
    caller.check_view();
  }
  return 0;
}
