import type { StorybookConfig } from '@storybook/web-components-vite';

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', '../stories/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // A background alone would leave the text black. The toolbar's theme sets both.
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
} satisfies StorybookConfig;
