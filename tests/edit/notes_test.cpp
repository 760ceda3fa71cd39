// An edit as a document: keeping it, giving notes on it, and fitting it to a changed take.
#include "auteur/editor.hpp"
#include "edit/fair_copy.hpp"
#include "edit/set_ups.hpp"
#include "edit/studio.hpp"
#include "support/box_world.hpp"

namespace auteur {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr double scene_length = 30, line_length = 3;

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

// Ann and bob speak in turn, on open ground.
class Notes : public testing::Test {
 protected:
  static Take talk(const Route& bob_route = at(1.5, 0, -90), double seconds = scene_length) {
    Take made = take_with({at(0, 0, 90), bob_route}, seconds);
    std::vector<Event> lines;
    for (int line = 0; line * line_length < seconds; ++line) {
      lines.push_back({"say",
                       line % 2 == 0 ? ann : bob,
                       {line % 2 == 0 ? bob : ann},
                       line * line_length,
                       (line + 0.9) * line_length,
                       0.6});
    }
    made.set_events(lines);
    return made;
  }

  void SetUp() override {
    request.cameras = {
        {.name = "Wide", .subjects = {}, .keys = {{0, {{0.75, 1.5, 5}}, 40}, {99, {{0.75, 1.5, 5}}, 40}}}};
    static const Edit cut = [&] {
      EXPECT_TRUE(editor.begin(take, {.frame_rate = 30, .seed = 3}, style, error)) << error;
      while (!editor.finished()) editor.advance(world, 1'000'000);
      return editor.edit();
    }();
    first = cut;
    ASSERT_GE(first.shots.size(), 6U);
    ASSERT_TRUE(resume(first)) << error;
  }

  Status resume(const Edit& edit) { return editor.resume(world, take, edit, request, style, error); }
  Edit noted(const std::string& note) {
    EXPECT_TRUE(editor.note(world, note, error)) << error;
    return editor.edit();
  }
  std::string refusal_of(const std::string& note) {
    const Edit before = editor.edit();
    EXPECT_FALSE(editor.note(world, note, error)) << note;
    EXPECT_EQ(editor.edit(), before);
    return error;
  }
  Edit read(const std::string& text) {
    Edit edit;
    EXPECT_TRUE(read_edit(text, "film.edit", edit, error)) << error;
    return edit;
  }
  [[nodiscard]] Projection view_of(const EditedShot& shot, double time) const {
    const CameraKey key =
        shot.set_up.mount ? key_of(operator_for(shot.set_up, take, style), time) : key_at(shot.set_up.keys, time);
    return {key.pose, Lens{key.fov_y, style.lens.aspect}};
  }
  [[nodiscard]] Projection middle_of(const EditedShot& shot) const { return view_of(shot, (shot.from + shot.to) / 2); }
  [[nodiscard]] Body body_of(const std::string& name, double time) const {
    return take.at(take.find(name).value(), time).value().body;
  }

  MeshWorld world = make_world(scene_of(std::array{ground}));
  Take take = talk();
  Style style;
  EditRequest request;
  Editor editor;
  Edit first;
  std::string error;
};

TEST_F(Notes, TextGivesBackTheVeryEdit) {
  EXPECT_EQ(editor.edit(), first);
  EXPECT_EQ(editor.remarks(), "");
  noted("2: low angle MS on bob");
  noted("4: camera wide");
  Edit edit = noted("5: lock");
  edit.shots[0].remark = "\"Too dark\" \\ said Zoë\n\t";
  edit.seed = ~std::uint64_t{0};
  ASSERT_TRUE(resume(edit)) << error;
  edit = editor.edit();
  const std::string text = write_edit(edit);
  EXPECT_THAT(text, AllOf(HasSubstr("camera = \"Wide\"\n"), HasSubstr("aspect = [16, 9]\n")));
  EXPECT_TRUE(read(text).shots[1].set_up.keys.empty());
  ASSERT_TRUE(resume(read(text))) << error;
  EXPECT_EQ(editor.edit(), edit);

  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : text) saved += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
  EXPECT_EQ(read(saved), read(text));
}

TEST_F(Notes, ADamagedOrNewerEditIsRefusedWithTheCause) {
  const std::string text = write_edit(first);
  const auto refusal = [&](const std::string& damaged) {
    Edit edit = first;
    EXPECT_FALSE(read_edit(damaged, "film.edit", edit, error));
    EXPECT_EQ(edit, first);
    return error;
  };
  EXPECT_THAT(refusal(replaced(text, "version = 1", "version = 2")), HasSubstr("film.edit:2: version 2 needs a newer"));
  EXPECT_THAT(refusal(text.substr(0, text.rfind("[[shot]]"))), HasSubstr("cut short"));
  EXPECT_THAT(refusal(replaced(text, "name = \"B\"", "name = \"a\"")), HasSubstr("is that of an earlier shot"));
  EXPECT_THAT(refusal(replaced(text, "\nmotion", "\nlokced = true\nmotion")), HasSubstr("did you mean 'locked'"));
  EXPECT_THAT(refusal(replaced(text, "\nfrom = 0\n", "\nfrom = 99\n")), HasSubstr("must be after from"));
  EXPECT_THAT(refusal(""), HasSubstr("not a whole edit"));
  for (std::size_t length = 0; length + 1 < text.size(); length += 97) refusal(text.substr(0, length));
}

TEST_F(Notes, AnEditOfAnotherSceneIsRefused) {
  Edit edit = first;
  edit.bounds = Box{{0, 0, 0}, {10, 3, 10}};
  request.bounds = Box{{0, 0, 0}, {10.5, 3, 10}};
  EXPECT_TRUE(resume(edit)) << error;
  request.bounds = Box{{0, 0, 0}, {40, 3, 10}};
  EXPECT_FALSE(resume(edit));
  EXPECT_THAT(error, HasSubstr("another scene: its level has other bounds"));
  take = gathering(1, scene_length);
  EXPECT_FALSE(resume(first));
  EXPECT_THAT(error, HasSubstr("is of bob, who is not in this one"));
  take = gathering(2, 5);
  EXPECT_FALSE(resume(first));
  EXPECT_THAT(error, HasSubstr("outside this take"));
  EXPECT_EQ(editor.edit(), edit);
}

TEST_F(Notes, ANoteChangesNoFrameBeyondTheShotsBesideIt) {
  style.motion.handheld = 0.5;
  FilmOptions options;
  options.settings.fps = first.frame_rate;
  const auto film = [&] {
    return run_replay(world, TakePlayer(take), take.events(), {}, style, options, nullptr, first);
  };
  const Track before = film().run.track;
  for (const std::string words : {"closer", "wider", "another", "longer 0.4", "shorter 0.3 s", "join", "CU on ann"}) {
    options.notes = {"C: " + words};
    const Replayed after = film();
    ASSERT_EQ(after.run.track.size(), before.size());
    int changed = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
      const Frame &was = before[i], &is = after.run.track[i];
      if (was.pose == is.pose && was.fov_y == is.fov_y && was.cut == is.cut) continue;
      ++changed;
      ASSERT_TRUE(was.time >= first.shots[1].from && was.time < first.shots[3].to) << words << " at " << was.time;
    }
    EXPECT_GT(changed, 0) << words;
    EXPECT_THAT(after.summary, HasSubstr("shot 3 (C)"));
    EXPECT_EQ(after.panels.size(), after.edit.shots.size());
  }
}

TEST_F(Notes, CloserAndWiderChangeTheSizeOfEveryShotByAboutAStep) {
  for (const EditedShot& shot : first.shots) {
    for (const bool closer : {true, false}) {
      ASSERT_TRUE(resume(first));
      const EditedShot now = noted(shot.name + (closer ? ": closer" : ": Wider")).shots[&shot - first.shots.data()];
      const Body lead = body_of(now.set_up.subjects[0], shot.from);
      const double times = size_in(middle_of(now), lead) / size_in(middle_of(shot), lead);
      EXPECT_NEAR(closer ? times : 1 / times, 1.7, 0.5) << shot.name;
    }
  }
}

TEST_F(Notes, AnotherMovesTheCameraAndKeepsTheOldPlaceToComeBackTo) {
  const EditedShot& was = first.shots[2];
  ASSERT_GE(was.runners_up.size(), 2U);
  const EditedShot now = noted("3: another").shots[2];
  EXPECT_GE(distance(middle_of(now).eye, middle_of(was).eye), 0.5);
  EXPECT_EQ(noted("3: another " + std::to_string(now.runners_up.size())).shots[2].set_up, was.set_up);
}

TEST_F(Notes, ABadCutIsMendedOrElseReported) {
  // The sentence keeps to the side of the line that the coverage is on.
  const std::string sentence = middle_of(first.shots[2]).eye.z > 0 ? "MS on ann 3/4 right" : "MS on ann 3/4 left";
  noted("3: " + sentence);
  noted("4: " + sentence);
  EXPECT_THAT(editor.remarks(), HasSubstr("The cut into shot 4 (D) is a jump cut."));
  noted("3: unlock");
  noted("4: " + sentence);
  EXPECT_THAT(editor.remarks(), AllOf(HasSubstr("shot 3 (C) has another set-up"), testing::Not(HasSubstr("jump cut"))));
}

TEST_F(Notes, NamesOutlastNumbers) {
  const Edit joined = noted("2: join");
  ASSERT_EQ(joined.shots.size(), first.shots.size() - 1);
  EXPECT_EQ(joined.shots[1].to, first.shots[2].to);
  EXPECT_TRUE(noted("d: lock").shots[2].locked);
  EXPECT_THAT(refusal_of("C: closer"), HasSubstr("there is no shot \"C\""));
}

TEST_F(Notes, LongerTakesItsTimeFromBeforeWhenTheNextShotIsLocked) {
  const Edit locked = noted("4: lock"), edit = noted("3: longer 0.2");
  EXPECT_NEAR(edit.shots[2].from, first.shots[2].from - 0.2, 1e-9);
  EXPECT_EQ(edit.shots[1].to, edit.shots[2].from);
  EXPECT_EQ(edit.shots[3], locked.shots[3]);
}

TEST_F(Notes, AnImpossibleNoteIsRefusedWithTheCause) {
  EXPECT_THAT(refusal_of("99: closer"), HasSubstr("from 1 to " + std::to_string(first.shots.size())));
  EXPECT_THAT(refusal_of("closer"), HasSubstr("a colon"));
  EXPECT_THAT(refusal_of("2: closr"), HasSubstr("did you mean 'closer'"));
  EXPECT_THAT(refusal_of("2: longer"), HasSubstr("needs a number of seconds"));
  EXPECT_THAT(refusal_of("2: longer 60"), HasSubstr("can spare only"));
  EXPECT_THAT(refusal_of("2: shorter 60"), HasSubstr("can lose only"));
  EXPECT_THAT(refusal_of("2: camera Crane"), HasSubstr("it has Wide"));
  EXPECT_THAT(refusal_of("2: CU on zed"), HasSubstr("zed"));
  EXPECT_THAT(refusal_of("2: another 9"), HasSubstr("runners-up"));
  EXPECT_THAT(refusal_of(std::to_string(first.shots.size()) + ": join"), HasSubstr("is the last"));
  noted("3: lock");
  EXPECT_THAT(refusal_of("3: closer"), HasSubstr("is locked"));
  EXPECT_THAT(refusal_of("2: join"), HasSubstr("is locked"));
}

TEST_F(Notes, ARecutLeavesWhatIsLockedAndWhatIsOutsideIt) {
  const Edit locked = noted("4: lock");
  ASSERT_TRUE(editor.recut(world, first.shots[1].from, first.shots[4].to, error)) << error;
  const Edit edit = editor.edit();
  for (std::size_t i = 0; i < locked.shots.size(); ++i)
    EXPECT_EQ(std::ranges::count(edit.shots, locked.shots[i].name, &EditedShot::name),
              i == 1 || i == 2 || i == 4 ? 0 : 1)
        << i;
  for (const std::size_t i : {0, 3, 5}) EXPECT_EQ(std::ranges::count(edit.shots, locked.shots[i]), 1);
  for (std::size_t i = 1; i < edit.shots.size(); ++i) EXPECT_EQ(edit.shots[i].from, edit.shots[i - 1].to);
  EXPECT_FALSE(editor.recut(world, first.shots[3].from, first.shots[3].to, error));
  EXPECT_THAT(error, HasSubstr("locked"));
}

TEST_F(Notes, ARecutLeavesEveryPictureThatANoteChose) {
  for (const char* note : {"3: closer", "3: wider", "3: another"}) {
    ASSERT_TRUE(resume(first));
    const EditedShot chosen = noted(note).shots[2];
    ASSERT_TRUE(editor.recut(world, 0, scene_length, error)) << error;
    EXPECT_EQ(std::ranges::count(editor.edit().shots, chosen), 1) << note;
  }
}

TEST_F(Notes, ARecutCoversWhatATakeHasGained) {
  take = talk(at(1.5, 0, -90), scene_length + 6);
  request.to = take.duration();
  ASSERT_TRUE(resume(first)) << error;
  ASSERT_TRUE(editor.recut(world, scene_length, 99, error)) << error;
  EXPECT_NEAR(editor.edit().length(), scene_length + 6, 0.05);
}

TEST_F(Notes, AChangedTakeKeepsItsCutsAndMovesOnlyTheCamerasThatLostTheirSubjects) {
  const auto tripod = [](double from, const Vec3& place) {
    return EditedShot{from,
                      from + 10,
                      {"stand", {"bob"}, 0.8, Mount{.place = place, .moment = from, .start = from, .end = from + 10}}};
  };
  const Edit edit{{tripod(0, {-2, 1.6, 1.5}), tripod(10, {1.5, 1.6, 9})}};
  const BoxWorld walled({Box{{-50, -1, -50}, {50, 0, 50}}, Box{{2, 0, 2}, {6, 4, 2.2}}});
  take = talk(at(3.5, 0, -90));
  ASSERT_TRUE(editor.resume(walled, take, edit, {}, style, error)) << error;
  const std::vector<EditedShot> shots = editor.edit().shots;
  ASSERT_EQ(shots.size(), 2U);
  EXPECT_EQ(shots[0].set_up, edit.shots[0].set_up);
  EXPECT_EQ(shots[1].from, 10);
  const dvec3 head = head_of(body_of("bob", 15));
  EXPECT_TRUE(middle_of(shots[1]).contains(head));
  EXPECT_FALSE(walled.blocked(to_plain(middle_of(shots[1]).eye), to_plain(head), blocks_view));
  EXPECT_THAT(editor.remarks(), HasSubstr("Placed shot 2 (B) again"));
}

TEST_F(Notes, AnUprightFrameKeepsTheFaceThatAPathOfKeysShowedAtItsSide) {
  const Vec3 eye{2.6, 1.6, 0.7};
  const Pose pose{eye, rotation_at(yaw_of(-to_glm(eye)) + to_radians(15.0), 0)};
  Edit edit{{{0, 4, {.name = "shoulder", .subjects = {"ann"}, .keys = {{0, pose, 30}, {4, pose, 30}}}}}};
  edit.shots[0].motion = motion_in(edit.shots[0], take);
  style.lens.aspect = 9.0 / 16;
  const dvec3 head = head_of(body_of("ann", 2));
  ASSERT_FALSE(middle_of(edit.shots[0]).contains(head));
  ASSERT_TRUE(resume(edit)) << error;
  const Projection view = middle_of(editor.edit().shots.at(0));
  EXPECT_LT(std::abs(view.project(head).x), 0.5);
  EXPECT_EQ(view.eye, to_glm(eye));
}

TEST_F(Notes, AnUprightFrameKeepsTheCutsAndWidensAFixedLensOnAGroup) {
  first.shots[0].set_up = {
      "two-shot", {"ann", "bob"}, 1, Mount{.place = {0.75, 1.6, 3}, .end = first.shots[0].to, .zooms = false}};
  style.lens = {.fov_y = 30, .aspect = 9.0 / 16};
  ASSERT_TRUE(resume(first)) << error;
  const Edit edit = editor.edit();
  ASSERT_EQ(edit.shots.size(), first.shots.size());
  for (std::size_t i = 0; i < edit.shots.size(); ++i) EXPECT_EQ(edit.shots[i].to, first.shots[i].to);
  for (const char* name : {"ann", "bob"})
    EXPECT_LT(std::abs(middle_of(edit.shots[0]).project(head_of(body_of(name, 0))).x), 0.65) << name;
}

}  // namespace
}  // namespace auteur
