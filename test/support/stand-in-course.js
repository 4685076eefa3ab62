// A course system that keeps only what it was sent, with the habits of real ones. It runs in the
// page that frames the package. `localStorage.server` stands for its database, which tabs share.

window.startCourse = (habits) => {
  const [STATUS, SCORE] = ['cmi.core.lesson_status', 'cmi.core.score.raw'];
  const stored = () => JSON.parse(localStorage.server ?? '{}');
  const isFinal = () => ['failed', 'passed', 'completed'].includes(stored()[STATUS]);
  const values = {
    'cmi.core.student_id': habits.learner ?? 'learner',
    'cmi.core.lesson_mode': habits.moodle && isFinal() ? 'review' : 'normal',
    'cmi.core.credit': habits.moodle && isFinal() ? 'no-credit' : 'credit',
    ...stored(),
    ...(habits.openEdx && { [STATUS]: '', [SCORE]: '' }),
  };
  const sent = { ...values };
  const isSame = (name) =>
    sent[name] === values[name] ||
    (name === SCORE && !!sent[name] && +sent[name] === +values[name]);
  let isOpen = !!habits.isInitializedByHost;
  let isOver = false;
  let error = '0';
  const answer = (code, value = String(code === '0')) => ((error = code), value);
  const lengthOf = (list) =>
    Object.keys(values).filter((name) => name.startsWith(`${list}.`) && name.endsWith('.id'))
      .length;

  function commit() {
    // Moodle marks values as sent before the request leaves.
    const changes = Object.entries(values).filter(([name]) => !habits.moodle || !isSame(name));
    Object.assign(sent, values);
    // From a hidden page it sends a beacon, whose fate nobody learns.
    const failure = habits.moodle && document.hidden ? '0' : '101';
    if (window.commitsToFail > 0 && changes.length)
      return (window.commitsToFail--, answer(failure));
    if (habits.chamilo && isFinal()) return answer('0');
    const record = { ...stored(), ...Object.fromEntries(changes) };
    record['cmi.suspend_data'] &&= record['cmi.suspend_data'].slice(0, habits.suspendLimit ?? 4096);
    if (habits.forcesCompleted && record[SCORE] && record[STATUS] === 'incomplete')
      record[STATUS] = 'completed';
    localStorage.server = JSON.stringify(record);
    window.scoresStored.push(Number(record[SCORE] ?? 0));
    return answer('0');
  }

  function finish() {
    if (habits.masteryScore && values[SCORE] && values['cmi.core.lesson_mode'] === 'normal')
      values[STATUS] = values[SCORE] >= habits.masteryScore ? 'passed' : 'failed';
    const result = commit();
    [isOpen, isOver] = [false, !!habits.hasOneSession];
    return result;
  }

  window.commitsToFail = habits.commitsToFail ?? 0;
  window.scoresStored = [];
  window.calls = [];
  const api = {
    LMSInitialize: () => (isOpen || isOver ? answer('101') : ((isOpen = true), answer('0'))),
    LMSGetValue: (name) => {
      if (!isOpen) return answer('301', '');
      if (name === habits.firstReadThrows && delete habits.firstReadThrows) throw new Error('Busy');
      if (name.endsWith('._count')) return answer('0', String(lengthOf(name.slice(0, -7))));
      return answer(habits.failsOnUnset && !values[name] ? '101' : '0', values[name] ?? '');
    },
    LMSSetValue(name, value) {
      if (name.includes(habits.throwsOn)) throw new Error('Not implemented');
      if (!isOpen) return answer('301');
      const [, list, index] = /^(cmi\.\w+)\.(\d+)/.exec(name) ?? [];
      const isPastTheEnd = index > lengthOf(list);
      if (isPastTheEnd || value.length > (name === 'cmi.suspend_data' ? 4096 : 255))
        return answer('405');
      values[name] = value;
      return answer('0');
    },
    LMSCommit: () => (isOpen ? commit() : answer('301')),
    LMSFinish: finish,
    LMSGetLastError: () => error,
  };
  const logged = ([name, call]) => [
    name,
    (...args) => (window.calls.push([name, ...args]), call(...args)),
  ];
  if (habits.moodle) window.M = { scorm_api: {} };
  window.API = Object.fromEntries(Object.entries(api).map(logged));
};
