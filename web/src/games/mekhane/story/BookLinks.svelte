<script lang="ts">
  import { Button } from '../../../ui';
  import { useMekhane } from '../view';

  const table = useMekhane();
</script>

<Button kind="primary" size="small" icon="open-book" {...table.documentLink('book.html')}>
  {table.say('ui-read-book')}
</Button>
<Button size="small" glyph="download" {...table.documentLink('book.html', true)}>
  {table.say('ui-download-html')}
</Button>
<Button size="small" glyph="download" {...table.documentLink('book.md', true)}>Markdown</Button>
