#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "cli/reply.hpp"
#include "io/read/spot_loader.hpp"

namespace payjump::cli {

/// A command that answers one spot, or with --batch, one on each line of its input.
class SpotCommand : public Command {
 public:
  void declare(OptionList& options) final;
  int run(io::Output& out) final;

 protected:
  virtual void declare_own(OptionList& options) = 0;

  /// Throws InvalidInput for options that make no sense together. Nothing has been read yet.
  virtual void check_options() const = 0;

  /// Under --batch, many threads call this at once.
  virtual void answer(const io::SpotLine& line, const Reply& reply) const = 0;

  [[nodiscard]] virtual std::vector<std::string> formats() const {
    return {"table", "csv", "json"};
  }
  [[nodiscard]] virtual io::SpotUse use() const { return io::SpotUse::prizes_and_bounties; }
  [[nodiscard]] virtual bool takes_outcomes() const { return false; }

  /// Chips that are in no stack.
  [[nodiscard]] virtual double pot() const { return 0; }

  /// Declares an option that takes an amount in any style that a file may use, such as 1,200 or 5k.
  void declare_amount(OptionList& options, const std::string& usage, std::optional<double>& target,
                      std::string help);

  [[nodiscard]] bool in_batch() const noexcept { return batch_; }
  [[nodiscard]] std::string_view format() const noexcept;
  [[nodiscard]] const io::SpotOptions& spot_options() const noexcept { return spot_options_; }

 private:
  /// It is read once --decimal is known.
  struct TypedAmount {
    std::string option;
    std::string text;
    std::optional<double>* target;
  };

  int run_lines(io::Output& out) const;

  io::SpotOptions spot_options_;
  std::vector<TypedAmount> amounts_;
  std::string format_;
  bool batch_ = false;
  std::optional<std::uint64_t> threads_;
};

/// Throws InvalidInput with the message if the options are at fault.
void refuse_if(bool at_fault, const std::string& message);

}  // namespace payjump::cli
