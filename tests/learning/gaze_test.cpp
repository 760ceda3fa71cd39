#include "learning/gaze.hpp"

#include <gmock/gmock.h>

#include "files/scratch.hpp"
#include "geometry/csv_cell.hpp"
#include "geometry/random.hpp"
#include "jobs/gaze.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

// A simulated eye: it rests, jumps 10 degrees at 1 s, blinks at 2 s, and from 3 s follows something at 8 degrees a
// second.
std::vector<GazeSample> simulated_eye(double rate) {
  Random random(3);
  std::vector<GazeSample> samples;
  for (int i = 0; i < 5 * rate; ++i) {
    const double time = i / rate;
    const double x =
        10 * glm::smoothstep(1.0, 1.05, time) - 4 * glm::smoothstep(2.97, 3.0, time) - 8 * std::max(time - 3, 0.0);
    const double lid = -12 * (glm::smoothstep(1.95, 2.0, time) - glm::smoothstep(2.15, 2.22, time));
    const bool lost = (time >= 2 && time < 2.15) || i % 97 == 50;
    const vec3 noise = random.in_cube() * 0.03F;
    samples.push_back({time, lost ? std::nullopt : std::optional(dvec2(x + noise.x, lid + noise.y))});
  }
  return samples;
}

TEST(Gaze, EachMovementIsFoundAtAnyRateThroughBlinksAndLostSamples) {
  for (const double rate : {60, 120, 250, 500, 1000}) {
    const std::vector<GazeLabel> labels = label_gaze(simulated_eye(rate));
    const auto share = [&](GazeLabel label, double from, double to) {
      const auto part = std::span(labels).subspan(std::lround(from * rate), std::lround((to - from) * rate));
      return static_cast<double>(std::ranges::count(part, label)) / static_cast<double>(part.size());
    };
    EXPECT_GT(share(GazeLabel::fixation, 0, 0.95), 0.95) << rate;
    EXPECT_GT(share(GazeLabel::saccade, 1.015, 1.045), 0.95) << rate;
    EXPECT_GT(share(GazeLabel::fixation, 1.15, 1.9), 0.95) << rate;
    EXPECT_GT(share(GazeLabel::other, 1.97, 2.2), 0.9) << rate;
    EXPECT_EQ(share(GazeLabel::saccade, 1.9, 2.4), 0) << rate;
    EXPECT_GT(share(GazeLabel::pursuit, 3.1, 4.95), 0.95) << rate;
  }
}

TEST(Gaze, TheOrderOfSamplesMakesNoDifference) {
  std::vector<GazeSample> samples = simulated_eye(120);
  std::vector<GazeLabel> labels = label_gaze(samples);
  std::ranges::reverse(samples);
  std::ranges::reverse(labels);
  EXPECT_EQ(label_gaze(samples), labels);
}

TEST(Gaze, AnySamplesGetALabelEach) {
  Random random(5);
  for (int round = 0; round < 300; ++round) {
    std::vector<GazeSample> samples(random.below(40));
    for (GazeSample& sample : samples) {
      sample.time = random.below(60) * (round % 2 == 0 ? 0.002 : 0.016);
      if (random.below(4) > 0) sample.at = dvec2(random.in_cube()) * (round % 3 * 5.0);
    }
    const std::vector<GazeLabel> labels = label_gaze(samples);
    ASSERT_EQ(labels.size(), samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) ASSERT_TRUE(samples[i].at || labels[i] == GazeLabel::other);
  }
}

TEST(GazeFile, KeepsEveryRowAndColumnAndNeverWritesAFormula) {
  const Scratch folder;
  label_gaze_file(folder.write("in.csv", "Time (ms);x;y;note;label\n0;-1,5;2;=1+1;a\n2;NaN;;\"b,c\";\n"),
                  folder / "out.csv");
  EXPECT_EQ(folder.read("out.csv"),
            "Time (ms),x,y,note,earlier label,label\n0,-1.5,2,'=1+1,a,fixation\n2,NaN,,\"b,c\",,other\n");
  EXPECT_EQ(csv_cell("@say \"hi\""), "\"'@say \"\"hi\"\"\"");
}

TEST(GazeFile, WhatWouldBeMisreadIsRefused) {
  const Scratch folder;
  for (const auto& [text, cause] :
       std::vector<std::pair<std::string, std::string>>{{"time,x,y\n", "no rows"},
                                                        {"time,x,y\n0,960,540\n0.01,961,540\n", "convert pixels"},
                                                        {"time,x (px),y (px)\n0,1,1\n", "has a unit that is not known"},
                                                        {"time,x,y\n0,1,1\n16,1,1\n33,1,1\n", "time (ms)"},
                                                        {"time,x,y\n0,left,1\n", ":2: x is \"left\""}}) {
    EXPECT_THAT(refusal_of([&, &saved = text] { label_gaze_file(folder.write("in.csv", saved), folder / "out.csv"); }),
                HasSubstr(cause));
    EXPECT_FALSE(exists(folder / "out.csv"));
  }
}

}  // namespace
}  // namespace auteur
