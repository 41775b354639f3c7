#pragma once

#include <nlohmann/json.hpp>

#include "testing/command_runner.hpp"

// For tests: reads the command's JSON with a parser that is not its own.

namespace payjump::cli {

inline nlohmann::json json_result(CommandLine arguments, const std::string& input = "") {
  arguments.insert(arguments.end(), {"--format", "json"});
  const Finished run = run_payjump(arguments, input);
  EXPECT_EQ(run.status, 0) << run;
  return nlohmann::json::parse(run.out);
}

/// Matches a JSON list of these numbers.
inline testing::Matcher<const nlohmann::json&> HoldsAbout(const std::vector<double>& numbers,
                                                          double error = 1e-8) {
  const auto as_list = [](const nlohmann::json& list) { return list.get<std::vector<double>>(); };
  return testing::ResultOf(as_list, testing::Pointwise(testing::DoubleNear(error), numbers));
}

}  // namespace payjump::cli
