// Drives the built Storybook's preview frame.

/** Runs in the page. Storybook calls a story finished even if its play function threw. */
function listen() {
  const faults = [];
  window.loggedActions = [];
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
      channel.on('storybook/actions/action-event', ({ data }) => {
        window.loggedActions.push(data.name);
        window.firstField = Object.keys(data.args)[0];
      });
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

  /** Sends what Storybook's own panels would, and resolves as `open` does. */
  const send = (type, payload) =>
    page.evaluate(
      (...message) => {
        const outcome = window.expectOutcome();
        window.__STORYBOOK_ADDONS_CHANNEL__.emit(...message);
        return outcome;
      },
      type,
      payload,
    );

  let shown = {};

  return {
    page,

    /** Resolves to `{ faults, violations }` once it has rendered. */
    async open(id, query = '') {
      const before = shown;
      shown = { id, query };
      // From one story to another as the sidebar goes, which is much quicker than loading Storybook.
      const isOtherStory = page.url().includes('viewMode=story') && id !== before.id;
      if (isOtherStory && !id.endsWith('--docs') && query === before.query)
        return send('setCurrentStory', { storyId: id, viewMode: 'story' });

      const viewMode = id.endsWith('--docs') ? 'docs' : 'story';
      await page.goto(`${site}storybook/iframe.html?id=${id}&viewMode=${viewMode}&${query}`);
      return page.evaluate('outcome');
    },

    /** What a story should show, what it is made from, and every control that it can offer. */
    describe: (id) =>
      page.evaluate(async (storyId) => {
        const story = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
        const { shows, remedies, controls } = story.parameters;
        const isOffered = ({ control, table }) =>
          !controls?.disable && control && !control.disable && !table?.disable;
        return {
          shows,
          remedies,
          args: story.initialArgs,
          globals: story.storyGlobals,
          isTest: Boolean(story.playFunction),
          controls: Object.entries(story.argTypes)
            .map(([name, row]) => ({ ...row, name }))
            .filter(isOffered),
        };
      }, id),

    change: (storyId, updatedArgs) => send('updateStoryArgs', { storyId, updatedArgs }),
    reset: (storyId) => send('resetStoryArgs', { storyId }),
  };
}
