// Takes, editors, edits, and the director that plays them.
#include <cmath>

#include "capi/handles.hpp"
#include "edit/fair_copy.hpp"
#include "geometry/refusal.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

constexpr auteur_status no_such_shot = refuse("the edit has no shot of that index");
constexpr auteur_status bad_queries = refuse("the most queries must be finite, and 0 or more");

auteur_take_limits c_limits(const TakeLimits& limits) {
  return {sizeof(auteur_take_limits), limits.actors, limits.seconds, limits.rate, limits.events, limits.removed_actors};
}

auteur_edit_request usual_request() {
  const EditRequest usual;
  return {.size = sizeof(auteur_edit_request), .slow_motion = usual.slow_motion, .frame_rate = usual.frame_rate};
}

auteur_edited_shot c_shot(const EditedShot& shot, const std::vector<const char*>& subjects) {
  const SetUp& set_up = shot.set_up;
  return {sizeof(auteur_edited_shot),
          shot.pinned,
          shot.from,
          shot.to,
          shot.length(),
          shot.slow_at,
          shot.slow_motion,
          set_up.size,
          set_up.name.c_str(),
          set_up.sentence.c_str(),
          subjects.data(),
          subjects.size(),
          shot.name.c_str(),
          shot.locked,
          static_cast<int32_t>(shot.runners_up.size())};
}

void list_subjects(auteur_edit& edit) {
  edit.subjects.clear();
  for (const EditedShot& shot : edit.shots) {
    std::vector<const char*>& names = edit.subjects.emplace_back();
    for (const std::string& name : shot.set_up.subjects) names.push_back(name.c_str());
  }
}

/// Returns nothing if the most queries are impossible.
std::optional<EditRequest> request_of(const auteur_edit_request& in, uint64_t seed, const auteur_editor& editor) {
  constexpr double most_queries = 1e18;
  const std::optional<double> queries = from_c(in.max_queries);
  if (queries && !within(*queries, 0, most_queries)) return std::nullopt;
  return EditRequest{from_c(in.from),
                     from_c(in.to),
                     id_if_any<ActorId>(in.subject),
                     from_c(in.highlights),
                     from_c(in.pace),
                     in.slow_motion,
                     in.second_angle != 0,
                     queries ? std::optional(static_cast<std::int64_t>(*queries)) : std::nullopt,
                     in.frame_rate,
                     seed,
                     editor.cameras};
}

/// Lets an editor query a world. Neither can be changed meanwhile.
template <class Call>
auteur_status work(auteur_editor* editor, const auteur_world* world, Call call) {
  const auto lend = [&](auteur_editor& own, const auteur_world& in) {
    const Users::Reader reader(in.users);
    const ScopedValue working(own.advancing, true);
    return reader ? call(own, in.level()) : busy;
  };
  return with(lend, editor, world);
}

/// Reads an editor, which a world's callback cannot do while the editor is in the middle of its work.
template <class Call, class... T>
auteur_status read_editor(const auteur_editor* editor, Call call, T*... pointers) {
  return editor != nullptr && editor->in_use() ? busy : with(call, editor, pointers...);
}

template <class Value, class Out>
auteur_status read_replay(const auteur_director* replay, Value (ReplayDirector::*get)() const, Out* out) {
  return as<SteppedReplay>(replay, [&](const SteppedReplay& own, Out& result) { result = (own.director.*get)(); }, out);
}

auteur_status start_playing(auteur_director* replay, const Take& take, const Edit& edit, char* error, size_t capacity) {
  return as<SteppedReplay>(replay, [&](SteppedReplay& own) {
    const auteur_status status =
        explained(error, capacity, [&](std::string& cause) { return own.director.play(take, edit, cause); });
    if (status.code != AUTEUR_OK) return status;
    own.unfilmed = 0;
    replay->last_shot = nullptr;
    return status;
  });
}

auteur_status move_replay(auteur_director* replay, Step (ReplayDirector::*move)(double), double seconds) {
  return as<SteppedReplay>(replay, [&](SteppedReplay& own) {
    if (!within(seconds, 0, longest_step)) return bad_value("a replay's time must be finite, and 0 or more");
    const Step step = (own.director.*move)(seconds);
    own.unfilmed = {std::min(own.unfilmed.game + step.game, longest_step),
                    std::min(own.unfilmed.real + step.real, longest_step)};
    return Status{};
  });
}

}  // namespace

auteur_status auteur_take_limits_default(auteur_take_limits* limits, size_t size) {
  return fill_default(limits, size, c_limits({}));
}

auteur_status auteur_edit_request_default(auteur_edit_request* request, size_t size) {
  return fill_default(request, size, usual_request());
}

auteur_status auteur_edited_shot_default(auteur_edited_shot* shot, size_t size) {
  return fill_default(shot, size,
                      {.size = sizeof *shot, .slow_motion = 1, .name = "", .sentence = "", .lasting_name = ""});
}

auteur_status auteur_take_create(const auteur_take_limits* limits, auteur_take** take) {
  const auto make = [](const auteur_take_limits& in, auteur_take*& made) {
    Take empty;
    const Status status = empty.begin_recording({in.seconds, in.actors, in.rate, in.events, in.removed_actors});
    if (status) made = new auteur_take{std::move(empty)};
    return status;
  };
  const auteur_take_limits usual = c_limits({});
  return with(make, limits != nullptr ? limits : &usual, take);
}

void auteur_take_destroy(auteur_take* take) { delete take; }

auteur_status auteur_take_record(auteur_take* take, const auteur_stage* stage) {
  return with([](Take& own, const Stage& on) { return own.record(on); }, take, stage);
}

auteur_status auteur_take_copy_span(auteur_take* take, const auteur_take* source, double from, double to) {
  const auto copy = [&](Take& own, const Take& whole) {
    if (!(from <= to && from <= whole.duration() && to >= whole.start()))
      return bad_value("the span must overlap the take, and end no sooner than it starts");
    own = whole.excerpt(from, to);
    return Status{};
  };
  return with(copy, take, source);
}

auteur_status auteur_take_start(const auteur_take* take, double* time) {
  return with([](const Take& own, double& out) { out = own.start(); }, take, time);
}

auteur_status auteur_take_end(const auteur_take* take, double* time) {
  return with([](const Take& own, double& out) { out = own.duration(); }, take, time);
}

auteur_status auteur_take_contains(const auteur_take* take, auteur_actor_id actor, auteur_bool* contains) {
  return with([&](const Take& own, auteur_bool& out) { out = own.find(actor_of(actor)).has_value(); }, take, contains);
}

auteur_status auteur_take_bytes(const auteur_take* take, double* count) {
  return with([](const Take& own, double& out) { out = static_cast<double>(own.bytes()); }, take, count);
}

auteur_status auteur_take_to_csv(auteur_take* take, const char** text) {
  return with([](auteur_take& own, const char*& out) { out = (own.written = own.to_csv()).c_str(); }, take, text);
}

auteur_status auteur_take_events_to_csv(auteur_take* take, const char** text) {
  return with([](auteur_take& own, const char*& out) { out = (own.written = own.events_to_csv()).c_str(); }, take,
              text);
}

auteur_status auteur_editor_create(auteur_editor** editor) { return create(editor); }

void auteur_editor_destroy(auteur_editor* editor) { delete editor; }

auteur_status auteur_editor_begin(auteur_editor* editor, const auteur_take* take, const auteur_edit_request* request,
                                  const auteur_style* style, uint64_t seed, char* error, size_t capacity) {
  const auto begin = [&](auteur_editor& own, const Take& from, const auteur_edit_request& in) {
    const std::optional<EditRequest> wanted = request_of(in, seed, own);
    if (!wanted) return bad_queries;
    return explained(error, capacity,
                     [&](std::string& cause) { return own.begin(from, *wanted, style_or_default(style), cause); });
  };
  const auteur_edit_request usual = usual_request();
  return with(begin, editor, take, request != nullptr ? request : &usual);
}

auteur_status auteur_editor_advance(auteur_editor* editor, const auteur_world* world, int32_t budget) {
  return work(editor, world, [&](Editor& own, const World& level) { return to_c(own.advance(level, budget)); });
}

auteur_status auteur_editor_add_camera_key(auteur_editor* editor, const char* camera, double time,
                                           const auteur_pose* pose, double fov_y) {
  const auto add = [&](auteur_editor& own, const auteur_pose& at) {
    if (camera == nullptr) return null_pointer;
    const auto known = std::ranges::find(own.cameras, std::string_view(camera), &SetUp::name);
    const CameraKey key{time, from_c(at), fov_y};
    if (!are_sound(known == own.cameras.end() ? std::vector{key} : std::vector{known->keys.back(), key}))
      return refuse("a camera's key must be later than its last, with a possible pose and lens");
    (known == own.cameras.end() ? own.cameras.emplace_back(SetUp{camera, {}}) : *known).keys.push_back(key);
    return ok;
  };
  return with(add, editor, pose);
}

auteur_status auteur_editor_resume(auteur_editor* editor, const auteur_world* world, const auteur_take* take,
                                   const auteur_edit* edit, const auteur_edit_request* request,
                                   const auteur_style* style, uint64_t seed, char* error, size_t capacity) {
  const auto resume = [&](const Take& from, const Edit& kept, const auteur_edit_request& in) {
    return work(editor, world, [&](auteur_editor& own, const World& level) {
      const std::optional<EditRequest> wanted = request_of(in, seed, own);
      if (!wanted) return bad_queries;
      return explained(error, capacity, [&](std::string& cause) {
        return own.resume(level, from, kept, *wanted, style_or_default(style), cause);
      });
    });
  };
  const auteur_edit_request usual = usual_request();
  return with(resume, take, edit, request != nullptr ? request : &usual);
}

auteur_status auteur_editor_note(auteur_editor* editor, const auteur_world* world, const char* note, char* error,
                                 size_t capacity) {
  if (note == nullptr) return null_pointer;
  const std::string words = note;  // A world's callback may reuse the caller's memory.
  return work(editor, world, [&](Editor& own, const World& level) {
    return explained(error, capacity, [&](std::string& cause) { return own.note(level, words, cause); });
  });
}

auteur_status auteur_editor_recut(auteur_editor* editor, const auteur_world* world, double start, double end,
                                  char* error, size_t capacity) {
  return work(editor, world, [&](Editor& own, const World& level) {
    return explained(error, capacity, [&](std::string& cause) { return own.recut(level, start, end, cause); });
  });
}

auteur_status auteur_editor_remarks(const auteur_editor* editor, const char** text) {
  return read_editor(editor, [](const Editor& own, const char*& out) { out = own.remarks().c_str(); }, text);
}

auteur_status auteur_editor_finished(const auteur_editor* editor, auteur_bool* finished) {
  return read_editor(editor, [](const Editor& own, auteur_bool& out) { out = own.finished(); }, finished);
}

auteur_status auteur_editor_progress(const auteur_editor* editor, double* share) {
  return read_editor(editor, [](const Editor& own, double& out) { out = own.progress(); }, share);
}

auteur_status auteur_editor_queries(const auteur_editor* editor, double* count) {
  return read_editor(editor, [](const Editor& own, double& out) { out = static_cast<double>(own.queries()); }, count);
}

auteur_status auteur_edit_create(const auteur_editor* editor, auteur_edit** edit) {
  if (editor == nullptr) return create(edit);
  const auto make = [](const Editor& from, auteur_edit*& made) {
    made = new auteur_edit{from.edit()};
    list_subjects(*made);
  };
  return read_editor(editor, make, edit);
}

void auteur_edit_destroy(auteur_edit* edit) { delete edit; }

auteur_status auteur_edit_read(auteur_edit* edit, const char* text, size_t length, const char* name, char* error,
                               size_t capacity) {
  const auto read = [&](auteur_edit& own) {
    return read_text(text, length, error, capacity, [&](std::string_view whole, std::string& cause) {
      const Status status = read_edit(whole, name != nullptr ? name : "edit", own, cause);
      if (status) list_subjects(own);
      return status;
    });
  };
  return with(read, edit);
}

auteur_status auteur_edit_write(auteur_edit* edit, const char** text) {
  return with([](auteur_edit& own, const char*& out) { out = (own.written = write_edit(own)).c_str(); }, edit, text);
}

auteur_status auteur_edit_length(const auteur_edit* edit, double* seconds) {
  return with([](const Edit& own, double& out) { out = own.length(); }, edit, seconds);
}

auteur_status auteur_edit_shot_count(const auteur_edit* edit, int32_t* count) {
  return with([](const Edit& own, int32_t& out) { out = static_cast<int32_t>(own.shots.size()); }, edit, count);
}

auteur_status auteur_edit_shot(const auteur_edit* edit, int32_t index, auteur_edited_shot* shot) {
  const auto get = [&](const auteur_edit& own, auteur_edited_shot& out) {
    if (index < 0 || index >= std::ssize(own.shots)) return no_such_shot;
    out = c_shot(own.shots[index], own.subjects[index]);
    return ok;
  };
  return with(get, edit, shot);
}

auteur_status auteur_edit_mount(const auteur_edit* edit, int32_t index, auteur_bool* found, auteur_mount* mount) {
  const auto get = [&](const Edit& own, auteur_bool& exists, auteur_mount& out) {
    if (index < 0 || index >= std::ssize(own.shots)) return no_such_shot;
    give(own.shots[index].set_up.mount, exists, out, c_mount);
    return ok;
  };
  return with(get, edit, found, mount);
}

auteur_status auteur_replay_create(const auteur_style* style, auteur_director** replay) {
  return create_director<SteppedReplay>(replay, style_or_default(style));
}

auteur_status auteur_replay_play(auteur_director* replay, const auteur_editor* editor, char* error, size_t capacity) {
  return read_editor(
      editor, [&](const Editor& from) { return start_playing(replay, from.take(), from.edit(), error, capacity); });
}

auteur_status auteur_replay_play_edit(auteur_director* replay, const auteur_take* take, const auteur_edit* edit,
                                      char* error, size_t capacity) {
  return with([&](const Take& of, const Edit& film) { return start_playing(replay, of, film, error, capacity); }, take,
              edit);
}

auteur_status auteur_replay_advance(auteur_director* replay, double dt) {
  return move_replay(replay, &ReplayDirector::advance, dt);
}

auteur_status auteur_replay_seek(auteur_director* replay, double seconds) {
  return move_replay(replay, &ReplayDirector::seek, seconds);
}

auteur_status auteur_replay_finished(const auteur_director* replay, auteur_bool* finished) {
  return read_replay(replay, &ReplayDirector::finished, finished);
}

auteur_status auteur_replay_time(const auteur_director* replay, double* seconds) {
  return read_replay(replay, &ReplayDirector::time, seconds);
}

auteur_status auteur_replay_moment(const auteur_director* replay, double* time) {
  return read_replay(replay, &ReplayDirector::moment, time);
}

auteur_status auteur_replay_speed(const auteur_director* replay, double* speed) {
  return read_replay(replay, &ReplayDirector::speed, speed);
}

auteur_status auteur_replay_jumped(const auteur_director* replay, auteur_bool* jumped) {
  return read_replay(replay, &ReplayDirector::jumped, jumped);
}

auteur_status auteur_replay_shot_index(const auteur_director* replay, int32_t* index) {
  return read_replay(replay, &ReplayDirector::shot, index);
}

auteur_status auteur_replay_body(const auteur_director* replay, auteur_actor_id actor, auteur_bool* present,
                                 auteur_body* body) {
  const auto get = [&](const SteppedReplay& own, auteur_bool& is_present, auteur_body& out) {
    give(own.director.body(actor_of(actor)), is_present, out, c_body);
  };
  return as<SteppedReplay>(replay, get, present, body);
}

auteur_status auteur_camera_update_replay(auteur_camera* camera, const auteur_world* world, auteur_director* replay) {
  const auto film = [&](SteppedReplay& own, auteur_camera& by, const auteur_world& in) {
    const Users::Reader reader(in.users);
    if (!reader || by.stage != nullptr) return busy;
    const Stage& stage = own.director.stage();
    const auteur_status status =
        while_directing(by, stage, *replay, [&] { return by.update(in.level(), stage, *replay, own.unfilmed); });
    if (status.code == AUTEUR_OK) own.unfilmed = 0;
    return status;
  };
  return as<SteppedReplay>(replay, film, camera, world);
}
