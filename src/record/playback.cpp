#include "record/playback.hpp"

#include "camera/impl.hpp"
#include "geometry/refusal.hpp"
#include "picture/check.hpp"
#include "record/stage_log.hpp"

namespace auteur {
namespace {

template <class T>
bool same_bytes(const T& one, const T& other, std::uint32_t version = recording_version) {
  std::array<std::string, 2> bytes;
  ByteWriter{bytes[0], version}(one);
  ByteWriter{bytes[1], version}(other);
  return bytes[0] == bytes[1];
}

/// Gives the recorded answers for as long as it is asked the recorded questions. After that, all is in the way.
class RecordedWorld final : public World {
 public:
  explicit RecordedWorld(const std::vector<Query>& queries) : queries_(queries) {}

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override {
    return answer({Query::Kind::blocked, from, to, 0, mask}).met;
  }
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override {
    const Query answered = answer({Query::Kind::raycast, from, direction, length, mask});
    return answered.met ? std::optional(answered.hit) : std::nullopt;
  }
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override {
    return answer({Query::Kind::overlaps, centre, {}, radius, mask}).met;
  }

  [[nodiscard]] std::optional<Presence> script(std::uint32_t actor, double time) const {
    const Query answered = answer({.kind = Query::Kind::script, .actor = actor, .time = time});
    return answered.met ? std::optional(answered.presence) : std::nullopt;
  }

  /// Once the update is over.
  [[nodiscard]] std::optional<Divergence> divergence() const {
    if (!stray_ && queries_[next_].kind == Query::Kind::none) return std::nullopt;
    return Divergence{.query = next_, .recorded = queries_[next_], .asked = stray_.value_or(Query{})};
  }

 private:
  Query answer(const Query& asked) const {
    Query question = queries_[next_];
    question.met = false;
    if (!stray_ && !same_bytes(question, asked)) stray_ = asked;
    return stray_ ? Query{.met = true} : queries_[next_++];
  }

  const std::vector<Query>& queries_;  // The last is of no kind.
  mutable std::size_t next_ = 0;
  mutable std::optional<Query> stray_;
};

}  // namespace

/// Plays the chunks of a recording through a camera.
class Playback {
 public:
  Playback(const std::function<void(const RecordedUpdate&)>& visit, PlaybackReport& report)
      : visit_(visit), report_(report) {}

  void play(ChunkTag tag, ByteReader& in) {
    in.require(tag == ChunkTag::start || report_.starts > 0);
    switch (tag) {
      case ChunkTag::start:
        return start(in);
      case ChunkTag::impulse:
        return accept(in, camera_.shake(in.next<Impulse>()));
      case ChunkTag::audition:
        return accept(in, camera_.audition(in.next<Shot>()));
      case ChunkTag::update:
        return update(in);
    }
    in.require(false);
  }

 private:
  static void accept(ByteReader& in, const Status& status) { in.require(status.code == Status::Code::ok); }

  void start(ByteReader& in) {
    in(report_.build);
    camera_ = Camera(in.next<std::uint64_t>());
    stage_ = {};
    shot_ = {};
    ++report_.starts;
  }

  void update(ByteReader& in) {
    const auto head = in.next<UpdateHead>();
    accept(in, camera_.set_input(head.input));
    if (in.next<bool>()) {
      accept(in, camera_.set_budget(in.next<int>()));
      accept(in, camera_.set_comfort(in.next<Comfort>()));
    }
    StageLog::read(in, Roster::to_edit(stage_));
    if (in.next<bool>()) in(shot_);
    const bool scripted = in.version() >= 4 && in.next<bool>();
    queries_.clear();
    do queries_.push_back(in.next<Query>());
    while (queries_.back().kind != Query::Kind::none);
    for (const Query& query : queries_) in.require(static_cast<bool>(check(query.presence.body)));
    const View view = in.next<View>();
    in.require(within(head.step.game, 0, longest_step) && within(head.step.real, 0, longest_step) &&
               within(head.charged, 0, std::numeric_limits<int>::max() / 3.0) && check(shot_) &&
               check_subjects(shot_, Roster::of(stage_)));
    if (in.damaged()) return;

    if (report_.updates > 0) time_ += head.step.real;
    if (!report_.divergence) film(head, scripted, view);
    visit_({time_, stage_, view});
    ++report_.updates;
  }

  void film(const UpdateHead& head, bool scripted, const View& recorded) {
    const RecordedWorld world(queries_);
    camera_.impl_->director_queries = head.charged;
    auto& script = Roster::to_edit(stage_).script;
    if (scripted) script = [&](std::uint32_t actor, double time) { return world.script(actor, time); };
    camera_.update(world, stage_, shot_, head.step);
    script = nullptr;
    std::optional<Divergence>& divergence = report_.divergence = world.divergence();
    const View& filmed = camera_.view();
    if (!divergence && same_bytes(recorded, filmed, report_.version)) return;
    if (!divergence) divergence.emplace();
    divergence->update = report_.updates;
    divergence->time = time_;
    divergence->recorded_view = recorded;
    divergence->view = filmed;
  }

  const std::function<void(const RecordedUpdate&)>& visit_;
  PlaybackReport& report_;
  Camera camera_;
  Stage stage_;
  Shot shot_;
  std::vector<Query> queries_;
  double time_ = 0;
};

bool is_recording(std::string_view bytes) { return bytes.starts_with(recording_name); }

bool play_back(std::string_view bytes, const std::function<void(const RecordedUpdate&)>& visit, PlaybackReport& report,
               std::string& error) {
  report = {};
  const auto refuse = [&](std::string cause) {
    error = std::move(cause);
    return false;
  };
  if (!is_recording(bytes)) return refuse("is not a recording of a camera");
  if (!bytes.starts_with(recording_magic.substr(0, bytes.size())))
    return refuse("was written or copied as text, which changed its bytes; open the file in binary mode");

  Playback chunk_player(visit, report);
  for (std::string_view rest = bytes; !rest.empty();) {
    const bool opens = rest.starts_with(recording_magic.substr(0, rest.size()));
    ByteReader in(opens ? rest.substr(std::min(recording_magic.size(), rest.size())) : rest, report.version);
    const std::uint32_t version = opens ? in.next<std::uint32_t>() : report.version;
    if (version > recording_version) {
      return refuse("version " + std::to_string(version) + " needs a newer Auteur; this one reads up to version " +
                    std::to_string(recording_version));
    }
    const auto tag = static_cast<ChunkTag>(in.next<char>());
    ByteReader chunk(in.next<std::string_view>(), version);
    if (in.damaged()) {
      report.cut_off = rest.size();
      break;
    }
    report.version = version;
    chunk.require(version > 0 && opens == (tag == ChunkTag::start));
    chunk_player.play(tag, chunk);
    if (chunk.damaged() || !chunk.rest().empty()) {
      return refuse("is damaged after byte " + std::to_string(bytes.size() - rest.size()) + ", with " +
                    std::to_string(report.updates) + " updates read; cut it there, or record it again");
    }
    rest = in.rest();
  }
  return report.starts > 0 || refuse("ends before its first update; record it again");
}

}  // namespace auteur
