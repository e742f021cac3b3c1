/** A closing line with the failures in it, which Playwright leaves out when there are none. */
export default class Summary {
  onBegin(_, suite) {
    this.suite = suite;
  }

  onExit() {
    const count = (outcome) =>
      this.suite?.allTests().filter((test) => test.outcome() === outcome).length;
    console.log(
      `${count("expected")} passed, ${count("unexpected")} failed, ${count("skipped")} skipped`,
    );
  }
}
