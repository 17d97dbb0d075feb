#include "engine/formats/pt2/sample_inputs.h"

#include <algorithm>
#include <cstring>
#include <map>

#include "engine/formats/pt2/zip_archive.h"
#include "engine/ir/errors.h"

namespace fxsmith::pt2 {
namespace {

constexpr size_t kLongestPickle = size_t{1} << 20U;

// A number, a text, or whatever holds others. A call holds its function, then its arguments.
struct Pickled {
  int64_t number = 0;
  std::string_view text;
  std::vector<size_t> parts;
};

// Protocol 2, which is what `torch.save` writes. Throws std::exception for anything else.
class PickleScanner {
 public:
  explicit PickleScanner(std::string_view bytes) : rest_(bytes) {
    for (char code = take(1)[0]; code != '.'; code = take(1)[0]) step(code);
  }

  const Pickled& part(const Pickled& whole, size_t position) const {
    return items_[whole.parts.at(position)];
  }

  // The arguments of each call that rebuilds a tensor, in the order of a flattened pytree.
  std::vector<const Pickled*> tensors() const {
    std::vector<const Pickled*> found;
    std::vector<size_t> wanted{stack_.at(0)};
    for (size_t visits = 0; !wanted.empty();) {
      const Pickled& item = items_[wanted.back()];
      wanted.pop_back();
      visits += item.parts.size();
      if (visits > kLongestPickle) throw InputError("it holds itself");
      if (!item.parts.empty() &&
          part(item, 0).text.starts_with("torch._utils\n_rebuild_tensor_v")) {
        found.push_back(&part(item, 1));
      } else {
        wanted.insert(wanted.end(), item.parts.rbegin(), item.parts.rend());
      }
    }
    return found;
  }

 private:
  void step(char code) {
    switch (code) {
      case '\x80': take(1); return;                      // PROTO
      case '(': return marks_.push_back(stack_.size());  // MARK
      case 'K': return push({number(1)});                // BININT1
      case 'M': return push({number(2)});                // BININT2
      case 'J': return push({static_cast<int32_t>(number(4))});
      case '\x8a': return push({number(static_cast<size_t>(number(1)))});  // LONG1
      case 'G': return push({number(8)});                                  // BINFLOAT
      case 'X': return push({.text = take(static_cast<size_t>(number(4)))});
      case 'c': return push({.text = take(rest_.find('\n', rest_.find('\n') + 1) + 1)});  // GLOBAL
      case 'N':
      case '\x88':
      case '\x89':
      case ')':
      case ']':
      case '}': return push({});  // None, True, False, and what is empty.
      case 'Q': return;           // BINPERSID: the tuple stands for its storage.
      case '\x85': return push({.parts = pop(1)});
      case '\x86':
      case 'R':
      case '\x81': return push({.parts = pop(2)});  // TUPLE2, REDUCE and NEWOBJ
      case '\x87': return push({.parts = pop(3)});
      case 't': return push({.parts = pop_to_mark()});
      case 'a':
      case 'b': return extend(pop(1));  // APPEND and BUILD
      case 's': return extend(pop(2));  // SETITEM
      case 'e':
      case 'u': return extend(pop_to_mark());  // APPENDS and SETITEMS
      case 'q':
      case 'r': memo_[number(code == 'q' ? 1 : 4)] = top(); return;
      case 'h':
      case 'j': return stack_.push_back(memo_.at(number(code == 'h' ? 1 : 4)));
      default: throw InputError("it has an unknown instruction");
    }
  }

  std::string_view take(size_t count) {
    if (count > rest_.size()) throw InputError("it is cut");
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }
  int64_t number(size_t bytes) {
    int64_t low_bytes = 0;
    std::memcpy(&low_bytes, take(bytes).data(), std::min(bytes, sizeof low_bytes));
    return low_bytes;
  }
  size_t top() const { return stack_.at(stack_.size() - 1); }
  void push(Pickled item) {
    stack_.push_back(items_.size());
    items_.push_back(std::move(item));
  }
  std::vector<size_t> pop(size_t count) {
    if (count > stack_.size()) throw InputError("it takes more than it has");
    std::vector<size_t> taken(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
    stack_.resize(stack_.size() - count);
    return taken;
  }
  std::vector<size_t> pop_to_mark() {
    const size_t mark = marks_.at(marks_.size() - 1);
    marks_.pop_back();
    return pop(stack_.size() - mark);
  }
  void extend(const std::vector<size_t>& parts) {
    std::ranges::copy(parts, std::back_inserter(items_[top()].parts));
  }

  std::string_view rest_;
  std::vector<Pickled> items_;
  std::vector<size_t> stack_;
  std::vector<size_t> marks_;
  std::map<int64_t, size_t> memo_;
};

class SavedTensors {
 public:
  explicit SavedTensors(std::string saved) : zip_(ZipReader::from_bytes(std::move(saved))) {
    const std::string first = zip_->entries().empty() ? "" : zip_->entries().begin()->first;
    root_ = first.substr(0, first.find('/') + 1);
  }

  NameMap<Value> bound_to(const Program& program) {
    const ZipReader::Entry entry = zip_->entries().at(root_ + "data.pkl");
    if (entry.size > kLongestPickle) return {};
    std::string bytes(entry.size, '\0');
    zip_->unpack(entry, std::as_writable_bytes(std::span(bytes)));
    const PickleScanner pickle(bytes);
    const std::vector<const Pickled*> tensors = pickle.tensors();
    const NodeIndex index(program.graph);
    NameMap<Value> inputs;
    for (const InputSpec* spec : program.signature.user_inputs()) {
      const Node* node = index.find(spec->name);
      if (const TensorType* type = node != nullptr ? node->tensor_type() : nullptr)
        inputs.emplace(spec->name, tensor(pickle, *tensors.at(inputs.size()), type->at_example()));
    }
    return inputs.size() == tensors.size() ? inputs : NameMap<Value>();
  }

 private:
  // The arguments are a storage, an offset, sizes, strides, requires_grad and hooks. A dictionary
  // after those has the bits for lazy negation and conjugation.
  Tensor tensor(const PickleScanner& pickle, const Pickled& arguments, TensorType type) {
    const auto numbers = [&](size_t position) {
      Sizes found;
      for (size_t at = 0; at < pickle.part(arguments, position).parts.size(); ++at)
        found.emplace_back(pickle.part(pickle.part(arguments, position), at).number);
      return found;
    };
    const bool is_lazy = arguments.parts.size() > 6 &&
                         !pickle.part(arguments, arguments.parts.size() - 1).parts.empty();
    type.strides = numbers(3);
    type.offset = pickle.part(arguments, 1).number;
    if (is_lazy || numbers(2) != type.sizes || type.strides.size() != type.rank())
      throw InputError("it is not the recorded tensor");
    const std::string key(pickle.part(pickle.part(arguments, 0), 2).text);
    const ZipReader::Entry entry = zip_->entries().at(root_ + "data/" + key);
    // Each input has a storage of its own, as export assumes.
    return Tensor::over(std::make_shared<Storage>(entry.size,
                                                  [zip = zip_, entry] {
                                                    std::vector<std::byte> bytes(entry.size);
                                                    zip->unpack(entry, bytes);
                                                    return bytes;
                                                  }),
                        type);
  }

  std::shared_ptr<ZipReader> zip_;
  std::string root_;
};

}  // namespace

NameMap<Value> read_sample_inputs(std::string saved, const Program& program) try {
  return SavedTensors(std::move(saved)).bound_to(program);
} catch (const std::exception&) {
  return {};
}

}  // namespace fxsmith::pt2
