// Writes down all that reaches a camera. Directors are not recorded, only the shots that they ask for, so that a game's
// own directors play back too.
#include "camera/impl.hpp"
#include "record/stage_log.hpp"

namespace auteur {

std::string_view build_stamp() { return AUTEUR_BUILD_STAMP; }

class Camera::Impl::Recorder final : public CameraObserver, private World {
 public:
  explicit Recorder(Impl& camera) : camera_(camera), out_(camera.tape, recording_version) {
    camera.tape.append(recording_magic);
    out_(recording_version);
    write_chunk(ChunkTag::start, build_stamp(), camera.state.seed);
  }

  void shaken(const Impulse& impulse) override { write_chunk(ChunkTag::impulse, impulse); }
  void auditioned(const Shot& shot) override { write_chunk(ChunkTag::audition, shot); }

  Sources begin(const World& world, const Roster& roster, const Shot& shot, Step step) override {
    open(ChunkTag::update);
    out_(UpdateHead{step, camera_.director_queries, camera_.input});
    out_.if_changed(settings_, [&] { out_(camera_.budget, camera_.comfort); });
    stage_.write(out_, roster);
    out_.if_changed(shot_, [&] { out_(shot); });
    out_(static_cast<bool>(roster.script));
    world_ = &world;
    return {*this, roster.script ? overheard(roster) : roster};
  }

  void end(const View& filmed) override {
    out_(Query{}, filmed);
    close();
  }

 private:
  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override {
    const bool met = world_->blocked(from, to, mask);
    out_(Query{Query::Kind::blocked, from, to, 0, mask, met});
    return met;
  }

  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override {
    const std::optional<Hit> hit = world_->raycast(from, direction, length, mask);
    out_(Query{Query::Kind::raycast, from, direction, length, mask, hit.has_value(), hit.value_or(Hit{})});
    return hit;
  }

  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override {
    const bool met = world_->overlaps(centre, radius, mask);
    out_(Query{Query::Kind::overlaps, centre, {}, radius, mask, met});
    return met;
  }

  // Other cameras may be reading the roster, so it is a copy whose script is listened to.
  const Roster& overheard(const Roster& roster) {
    overheard_ = roster;
    overheard_.script = [this, &roster](std::uint32_t actor, double time) {
      const std::optional<Presence> then = roster.script(actor, time);
      out_(Query{.kind = Query::Kind::script,
                 .met = then.has_value(),
                 .actor = actor,
                 .time = time,
                 .presence = then.value_or(Presence{})});
      return then;
    };
    return overheard_;
  }

  void open(ChunkTag tag) {
    out_(static_cast<char>(tag), std::uint32_t{0});
    opened_at_ = camera_.tape.size();
  }

  void close() {
    const auto length = static_cast<std::uint32_t>(camera_.tape.size() - opened_at_);
    std::memcpy(&camera_.tape[opened_at_ - sizeof length], &length, sizeof length);
  }

  void write_chunk(ChunkTag tag, const auto&... values) {
    open(tag);
    out_(values...);
    close();
  }

  Impl& camera_;
  mutable ByteWriter out_;
  std::size_t opened_at_ = 0;
  const World* world_ = nullptr;  // During an update.
  std::string settings_, shot_;
  StageLog stage_;
  Roster overheard_;
};

// What a camera has in mind is of no use to a later release, so a recording begins with one that has nothing in mind.
Status Camera::start_recording() {
  if (impl_->observer) return {Status::Code::failed, "the camera is already recording"};
  auto fresh = std::make_unique<Impl>(impl_->state.seed);
  fresh->budget = impl_->budget;
  fresh->comfort = impl_->comfort;
  fresh->input = impl_->input;
  fresh->shown = impl_->shown;
  fresh->tape = std::move(impl_->tape);
  fresh->drained = std::move(impl_->drained);
  fresh->observer = std::make_unique<Impl::Recorder>(*fresh);
  impl_ = std::move(fresh);
  return {};
}

void Camera::stop_recording() { impl_->observer.reset(); }

std::string_view Camera::drain_recording() {
  if (!impl_->drained) impl_->drained = std::make_unique<std::string>();
  impl_->drained->swap(impl_->tape);
  impl_->tape.clear();
  return *impl_->drained;
}

}  // namespace auteur
