// Parses, edits, converts and prints JSON with nlohmann-json, and catches its exceptions.
#include <nlohmann/json.hpp>

#include <iostream>

using nlohmann::json;

static void attempt(const char *what, void (*action)()) {
  try {
    action();
    std::cout << what << ": no error\n";
  } catch (const json::exception &error) {
    std::cout << what << ": " << error.what() << '\n';
  }
}

int main() {
  json before = json::parse(R"({"name": "café", "sizes": [1, -2, 3.25e10], "on": true})");
  json after = before;
  after["sizes"].push_back(nullptr);
  after["owner"] = {{"id", 18446744073709551615U}, {"tags", {"a", "b"}}};
  after.erase("on");
  std::cout << after.dump(2) << '\n';

  json patch = json::diff(before, after);
  std::cout << patch << '\n' << (before.patch(patch) == after) << '\n' << after.flatten() << '\n';

  auto cbor = json::to_cbor(after);
  std::cout << cbor.size() << ' ' << (json::from_cbor(cbor) == after) << '\n';

  attempt("parse", [] { std::cout << json::parse("[1, 2"); });
  attempt("index", [] { std::cout << json::array({1, 2}).at(5); });
  attempt("convert", [] { std::cout << json("text").get<int>(); });
}
