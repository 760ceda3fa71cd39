// How the cost of a frame grows with the crowd. A frame is all that a game asks of Auteur: it advances the stage,
// places every actor, announces events, moves every instance and updates the camera.
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <ctime>
#include <functional>
#include <stdexcept>

#include "auteur/auteur.hpp"
#include "auteur/mesh_world.hpp"
#include "geometry/projection.hpp"
#include "geometry/random.hpp"
#include "timing.hpp"

namespace auteur {
namespace {

constexpr double dt = 1.0 / 60;
constexpr int frames = 480;  // Long enough for the stage to begin forgetting events.
constexpr int repeats = 5;
constexpr int frames_an_event = 240;  // For each actor.
constexpr double half_field = 200;    // m. Both crowds have the same field, so the larger is the denser.
constexpr int few_actors = 1'000, many_actors = 10'000;

void require(const Status& status) {
  if (!status) throw std::runtime_error(status.message);
}

// A large frame is long enough to be interrupted on every run, so this is processor time.
double processor_microseconds() { return 1e6 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// A circle that an actor or a crate goes round.
struct Round {
  explicit Round(Random& random)
      : centre(level_part(dvec3(random.in_cube())) * half_field),
        radius(random.between(4, 20)),
        phase(random.between(-3, 3)),
        rate(random.between(1, 6) / radius) {}

  [[nodiscard]] double angle(int frame) const { return phase + rate * frame * dt; }
  [[nodiscard]] Vec3 place(int frame) const {
    return to_plain(centre + dvec3(std::sin(angle(frame)), 0, std::cos(angle(frame))) * radius);
  }
  [[nodiscard]] Body body(int frame) const { return {.feet = place(frame), .yaw = to_degrees(angle(frame)) + 90}; }
  [[nodiscard]] Pose pose(int frame) const { return {place(frame), rotation_at(angle(frame), 0)}; }

  dvec3 centre;
  double radius, phase, rate;
};

// A box whose top is at `top`.
std::array<Vec3, 8> corners_of_box(double half_width, double top) {
  std::array<Vec3, 8> corners;
  for (unsigned i = 0; i < corners.size(); ++i)
    corners[i] = {(i & 1U) != 0 ? half_width : -half_width, (i & 2U) != 0 ? top : top - 1,
                  (i & 4U) != 0 ? half_width : -half_width};
  return corners;
}
constexpr std::array<std::uint32_t, 36> box_indices{0, 1, 3, 0, 3, 2, 4, 7, 5, 4, 6, 7, 0, 5, 1, 0, 4, 5,
                                                    2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 7, 3, 1, 5, 7};

class Game {
 public:
  explicit Game(int actors) {
    const auto ground = corners_of_box(2 * half_field, 0), crate = corners_of_box(0.5, 1);
    require(world.set_level(std::array{Mesh{ground, box_indices}}));
    for (int i = 0; i < actors; ++i) walkers_.push_back({stage.add(), Round(random_)});
    for (int i = 0; i < actors / 2; ++i) {
      Crate& made = crates_.emplace_back(Crate{{}, Round(random_)});
      require(world.add_instance({crate, box_indices}, made.round.pose(0), &made.id));
    }
  }

  /// Does the game's own work for a frame, which is not timed. In the first, everyone sets off with no end in sight.
  void simulate(int frame) {
    for (Walker& walker : walkers_) walker.body = walker.round.body(frame);
    for (Crate& crate : crates_) crate.pose = crate.round.pose(frame);
    events_.clear();
    for (std::size_t i = frame % frames_an_event; i < walkers_.size(); i += frame == 0 ? 1 : frames_an_event) {
      const double start = stage.time() + random_.between(0, 1);
      const ActorId subject = walkers_[i].id, other = walkers_[i ^ 1U].id;
      events_.push_back(frame == 0 || random_.below(2) == 0
                            ? Event{.action = "walk", .subject = subject, .start = start, .importance = 0.1}
                            : Event{"attack", subject, {other}, start, start + 1.2, random_.between(0.3F, 0.72F)});
    }
  }

  void tell_auteur() {
    require(stage.advance(dt));
    for (const Walker& walker : walkers_) require(stage.place(walker.id, walker.body));
    for (const Event& event : events_) require(stage.announce(event));
    for (const Crate& crate : crates_) require(world.move_instance(crate.id, crate.pose));
  }

  MeshWorld world;
  Stage stage;

 private:
  struct Walker {
    ActorId id;
    Round round;
    Body body{};
  };
  struct Crate {
    InstanceId id;
    Round round;
    Pose pose{};
  };

  Random random_;
  std::vector<Walker> walkers_;
  std::vector<Crate> crates_;
  std::vector<Event> events_;
};

using Hire = std::function<std::unique_ptr<Director>(ActorId lead)>;

struct Cost {
  Cost() {
    whole.fill(untimed);
    update.fill(untimed);
  }

  void film(int actors, const Hire& hire) {
    Game game(actors);
    const std::unique_ptr<Director> director = hire(game.stage.next_actor().value());
    Camera camera;
    for (int frame = 0; frame < frames; ++frame) {
      game.simulate(frame);
      const double start = processor_microseconds();
      game.tell_auteur();
      const double told = processor_microseconds();
      require(camera.update(game.world, game.stage, *director, dt));
      const double end = processor_microseconds();
      whole[frame] = std::min(whole[frame], end - start);
      update[frame] = std::min(update[frame], end - told);
    }
  }

  [[nodiscard]] double worst_from(int frame) const { return *std::max_element(whole.begin() + frame, whole.end()); }
  void print(std::string_view director, int actors) const {
    const double mean_update = std::reduce(update.begin(), update.end()) / frames;
    const double mean_later = std::reduce(whole.begin() + 1, whole.end()) / (frames - 1);
    fmt::print("| `{}` | {} | {:.0f} / {:.0f} | {:.0f} / {:.0f} | {:.0f} |", director, actors, mean_update,
               std::ranges::max(update), mean_later, worst_from(1), whole[0]);
  }

  std::array<double, frames> whole{}, update{};  // µs
};

// A game's first frame takes its memory from the system. In one process, each run would reuse that of the run before.
void film_in_new_process(Cost& cost, int actors, const Hire& hire) {
  const pid_t child = fork();
  if (child == 0) {
    cost.film(actors, hire);
    _exit(0);
  }
  int status = -1;
  if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) throw std::runtime_error("a run failed");
}

void compare(std::string_view director, const Hire& hire) {
  using Costs = std::pair<Cost, Cost>;
  void* shared = mmap(nullptr, sizeof(Costs), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::bad_alloc();
  auto& [few, many] = *new (shared) Costs;
  for (int round = 0; round < repeats; ++round) {
    film_in_new_process(few, few_actors, hire);
    film_in_new_process(many, many_actors, hire);
  }
  few.print(director, few_actors);
  fmt::print(" | |\n");
  many.print(director, many_actors);
  fmt::print(" {:.1f} | {:.1f} |\n", many.worst_from(0) / few.worst_from(0), many.worst_from(1) / few.worst_from(1));
  munmap(shared, sizeof(Costs));
  std::fflush(stdout);
}

}  // namespace
}  // namespace auteur

int main() {
  using namespace auteur;
  fmt::print(
      "| director | actors | update alone | later frames | first frame | ratio of worst frames | without the first |\n"
      "| --- | --: | --: | --: | --: | --: | --: |\n");
  compare("follow", [](ActorId lead) { return std::make_unique<FollowDirector>(lead); });
  compare("orbit", [](ActorId lead) { return std::make_unique<OrbitDirector>(lead); });
  compare("live", [](ActorId) { return std::make_unique<LiveDirector>(); });
}
