// Drives the built Storybook's preview frame.

/** Runs in the page. Storybook calls a story finished even if its play function threw. */
function listen() {
  const faults = [];
  let finish;
  window.expectOutcome = () => (window.outcome = new Promise((resolve) => (finish = resolve)));
  window.expectOutcome();
  let channel;
  Object.defineProperty(window, '__STORYBOOK_ADDONS_CHANNEL__', {
    configurable: true,
    get: () => channel,
    set(value) {
      channel = value;
      for (const type of ['playFunctionThrewException', 'storyThrewException', 'storyErrored']) {
        channel.on(type, (error) => faults.push(error.message ?? type));
      }
      channel.on('docsRendered', () => finish({ faults }));
      channel.on('storyFinished', ({ reporters }) => {
        if (location.search.includes('viewMode=docs')) return;
        const axe = reporters.find(({ type }) => type === 'a11y');
        finish({
          faults: faults.splice(0),
          violations: axe?.result.violations?.map(({ id }) => id),
        });
      });
    },
  });
}

export async function storybookIn(page, site) {
  await page.evaluateOnNewDocument(listen);
  return {
    page,

    /** Resolves to `{ faults, violations }` once it has rendered. */
    async open(id, query = '') {
      const viewMode = id.endsWith('--docs') ? 'docs' : 'story';
      await page.goto(`${site}storybook/iframe.html?id=${id}&viewMode=${viewMode}&${query}`);
      return page.evaluate('outcome');
    },

    /** What a story should show, and the names of the controls that it offers. */
    describe: (id) =>
      page.evaluate(async (storyId) => {
        const story = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
        const isOffered = ({ control, table, if: when }) =>
          control &&
          !control.disable &&
          !table?.disable &&
          (!when ||
            ('neq' in when
              ? story.initialArgs[when.arg] !== when.neq
              : story.initialArgs[when.arg]));
        const controls = Object.values(story.argTypes).filter(isOffered);
        return { shows: story.parameters.shows, args: story.initialArgs, controls };
      }, id),

    /** Does what the Controls panel does. */
    change: (id, args) =>
      page.evaluate(
        (storyId, updatedArgs) => {
          const outcome = window.expectOutcome();
          window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', { storyId, updatedArgs });
          return outcome;
        },
        id,
        args,
      ),

    reset: (id) =>
      page.evaluate((storyId) => {
        const outcome = window.expectOutcome();
        window.__STORYBOOK_ADDONS_CHANNEL__.emit('resetStoryArgs', { storyId });
        return outcome;
      }, id),
  };
}
