#include "jobs/report.hpp"

#include <gmock/gmock.h>

namespace auteur {
namespace {

using testing::_;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;

/// A frame a second. The subject is half visible, and absent for the second half.
auteur::Run plain_run() {
  auteur::Run run;
  for (int i = 0; i < 200; ++i) {
    run.track.push_back({.time = static_cast<double>(i)});
    run.updates.push_back({.subject_present = i < 100, .visible = i < 100 ? 0.5 : 0, .queries = 200 - i});
  }
  return run;
}

TEST(Report, SaysWhichPartsOfTheTakeAFilmKeeps) {
  auteur::Run run = plain_run();
  run.track.erase(run.track.begin() + 30, run.track.begin() + 150);
  run.track.erase(run.track.begin(), run.track.begin() + 10);
  run.updates.resize(run.track.size());
  run.track[20].cut = true;
  EXPECT_THAT(report_on(run, {}).shots,
              testing::ElementsAre(FieldsAre(10, 150, _, _, 20), FieldsAre(150, 199, _, _, 50)));
}

TEST(Report, CountsVisibilityOnlyWhileTheSubjectIsPresent) {
  const Report report = report_on(plain_run(), {});
  EXPECT_EQ(report.visible, 0.5);
  EXPECT_THAT(summary(report, "ann"), HasSubstr("50.0%"));
}

TEST(Report, GivesTheSpreadOfCosts) {
  const Spread queries = report_on(plain_run(), {}).queries;
  EXPECT_EQ(queries.mean, 100.5);
  EXPECT_EQ(queries.p99, 198);
  EXPECT_EQ(queries.max, 200);
}

TEST(Report, ShotsCoverTheFilmAndSayWhyTheyBegan) {
  auteur::Run run = plain_run();
  run.track[50].cut = true;
  run.updates[50].cut = Cut::lost;
  const Report report = report_on(run, {});
  EXPECT_THAT(report.shots,
              testing::ElementsAre(FieldsAre(0, 50, Cut::new_shot, _, 50), FieldsAre(50, 199, Cut::lost, _, 150)));
  EXPECT_THAT(summary(report, "ann"), HasSubstr("1 to regain the view"));
}

TEST(Report, WarnsOfUnsafeFramesOnlyWithTheSubjectPresent) {
  auteur::Run run = plain_run();
  run.updates[150].guard = Guard::unsafe;
  EXPECT_THAT(warnings(report_on(run, {}), "ann"), Not(HasSubstr("Warning")));
  run.updates[7].guard = run.updates[9].guard = Guard::unsafe;
  EXPECT_THAT(warnings(report_on(run, {}), "ann"), HasSubstr("2 of the frames, first at 7.00 s"));
}

}  // namespace
}  // namespace auteur
