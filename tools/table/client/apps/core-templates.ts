/** Our own markup for the templates that Foundry supplies and systems name. */
export const CORE_TEMPLATES: Record<string, string | undefined> = {
  "templates/dice/roll.hbs": `<div class="dice-roll">
    {{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result">
      <div class="dice-formula">{{formula}}</div>
      {{{tooltip}}}
      <div class="dice-total">{{total}}</div>
    </div>
  </div>`,

  "templates/dice/tooltip.hbs": `<div class="dice-tooltip">
    {{#each parts}}<ol class="dice-rolls">{{#each rolls}}<li class="roll {{classes}}">{{result}}</li>{{/each}}</ol>{{/each}}
  </div>`,

  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">
    {{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">{{#if label}}{{localize label}}{{/if}}</a>
    {{/each}}
  </nav>`,

  "templates/generic/form-footer.hbs": `<footer class="form-footer">
    {{#each buttons}}
    <button type="{{ifThen type type "button"}}" {{#if action}}data-action="{{action}}"{{/if}} {{disabled disabled}}>{{localize label}}</button>
    {{/each}}
  </footer>`,
};
