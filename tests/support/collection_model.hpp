// The collection clusters of Burelli 2012, table 8.2, with a network that takes a player who jumps for the second.
#pragma once
#include <gtest/gtest.h>

#include "auteur/adaptive.hpp"

namespace auteur {

inline constexpr std::string_view collection_text = R"(version = 1
statistics = ["jumps"]
mean_speed = 4.667
max_far = 0.202
[[areas]]
name = "collection"
commonest = "slow"
inputs = [{ statistic = "jumps", step = "last", low = 0, high = 10 }]
weights = [1, -2, -1, 2]
[[areas.behaviours]]
name = "slow"
speed = 3.338
far = 0.021
kinds = ["avatar", "fuel", "pad", "respawn"]
shares = [0.595, 0.108, 0.034, 0.113]
[[areas.behaviours]]
name = "fast"
speed = 8.852
far = 0.012
kinds = ["avatar", "fuel", "pad", "respawn"]
shares = [0.361, 0.125, 0.056, 0.072]
[end])";

inline PlayerModel collection_model(std::string_view text = collection_text) {
  PlayerModel model;
  std::string error;
  EXPECT_TRUE(read_model(text, "model.toml", model, error)) << error;
  return model;
}

}  // namespace auteur
